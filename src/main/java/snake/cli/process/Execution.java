package snake.cli.process;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How one run of a program went. Of a long output, only the start and the end are kept.
 *
 * @param exitCode has a meaning only if the program exited by itself
 * @param answerFile the name of a file to which it wrote a number, if it printed nothing
 * @param sanitizerReport the fault that a sanitizer found on the same input, with its line
 * @param crashLine the line of the source at which it crashed, if the error output names that and does not quote it
 */
public record Execution(
        Ending ending,
        int exitCode,
        String output,
        String errors,
        @Nullable String answerFile,
        @Nullable String sanitizerReport,
        @Nullable String crashLine) {
    /** Stands for the middle of a long output. */
    public static final String GAP = "...\n...";

    public enum Ending {
        EXITED,
        OUT_OF_TIME,
        OUT_OF_MEMORY,
        TOO_MUCH_OUTPUT
    }

    public Execution(Ending ending, int exitCode, String output, String errors) {
        this(ending, exitCode, output, errors, null, null, null);
    }

    public boolean succeeded() {
        return ending == Ending.EXITED && exitCode == 0;
    }

    public Execution withAnswerFile(@Nullable String name) {
        return new Execution(ending, exitCode, output, errors, name, sanitizerReport, crashLine);
    }

    public Execution withSanitizerReport(@Nullable String report) {
        return new Execution(ending, exitCode, output, errors, answerFile, report, crashLine);
    }

    public Execution withCrashLine(String line) {
        return new Execution(ending, exitCode, output, errors, answerFile, sanitizerReport, line);
    }

    /** Applies a change to the text of both streams. */
    public Execution mapText(UnaryOperator<String> change) {
        return new Execution(
                ending, exitCode, change.apply(output), change.apply(errors), answerFile, sanitizerReport, crashLine);
    }
}
