package snake.cli.check.process;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import snake.solver.judge.run.RunEnding;
import snake.solver.judge.run.RunUsage;

/**
 * Records how one run of a program went. Only the start and the end of a long output are kept.
 *
 * @param exitCode the exit code, which has a meaning only if the program exited by itself
 * @param answerIsInAFile whether the program printed nothing, and wrote a number to a file
 * @param sanitizerReport the error that a sanitizer found on the same input, with its line
 * @param crashLine the source line of a crash, if the error output names that line but does not quote it
 * @param usage the time and the memory that the run took
 */
public record Execution(
        RunEnding ending,
        int exitCode,
        String output,
        String errors,
        boolean answerIsInAFile,
        @Nullable String sanitizerReport,
        @Nullable String crashLine,
        RunUsage usage) {
    /** This marker stands for the dropped middle of a long output. */
    public static final String GAP = "...\n...";

    public Execution(RunEnding ending, int exitCode, String output, String errors) {
        this(ending, exitCode, output, errors, false, null, null, RunUsage.NOT_MEASURED);
    }

    public boolean succeeded() {
        return ending == RunEnding.EXITED && exitCode == 0;
    }

    /** Returns whether the run was stopped for its time or its memory. */
    public boolean ranOut() {
        return ending == RunEnding.OUT_OF_TIME || ending == RunEnding.OUT_OF_MEMORY;
    }

    public Execution withAnswerInAFile() {
        return new Execution(ending, exitCode, output, errors, true, sanitizerReport, crashLine, usage);
    }

    public Execution withSanitizerReport(@Nullable String report) {
        return new Execution(ending, exitCode, output, errors, answerIsInAFile, report, crashLine, usage);
    }

    public Execution withCrashLine(String line) {
        return new Execution(ending, exitCode, output, errors, answerIsInAFile, sanitizerReport, line, usage);
    }

    public Execution withUsage(RunUsage measured) {
        return new Execution(ending, exitCode, output, errors, answerIsInAFile, sanitizerReport, crashLine, measured);
    }

    Execution withErrors(String text) {
        return new Execution(ending, exitCode, output, text, answerIsInAFile, sanitizerReport, crashLine, usage);
    }

    /** Applies a change to the text of both streams. */
    public Execution mapText(UnaryOperator<String> change) {
        return new Execution(
                ending,
                exitCode,
                change.apply(output),
                change.apply(errors),
                answerIsInAFile,
                sanitizerReport,
                crashLine,
                usage);
    }
}
