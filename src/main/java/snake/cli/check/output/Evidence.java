package snake.cli.check.output;

import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.RunWithOutput;
import snake.cli.support.Excerpt;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.run.Symptom;

/** Picks the lines of a program's or a compiler's output that show a symptom. */
final class Evidence {
    private static final Pattern COMPILER_ERROR = Pattern.compile("(?i)(\\w*error|오류): .*");
    private static final Pattern EXCEPTION = Pattern.compile("\\b\\w*(Error|Exception)(:.*|$)", Pattern.MULTILINE);

    private Evidence() {}

    /** Returns the lines to quote below a symptom, or an empty string if there are none. */
    static String of(VerdictReport.SymptomReport symptom, CheckResult result) {
        RunWithOutput run = result.run(symptom.run());
        // The output of a run that ended by itself shows nothing about its time or memory.
        if (run.graded().exceeded(symptom.code())) {
            return "";
        }
        Execution execution = run.execution();
        String trace = ErrorOutput.of(execution).trace();
        if (symptom.code() == Symptom.CRASH && !trace.isEmpty()) {
            return trace;
        }
        return Excerpt.of(
                switch (symptom.code()) {
                    case SAME_ANSWER, WRONG_ANSWER -> "";
                    case UNDEFINED_BEHAVIOR -> Objects.requireNonNullElse(execution.sanitizerReport(), "");
                    case EXTRA_OUTPUT, ENDLESS_OUTPUT -> execution.output();
                    case CRASH, NO_NUMBER, MEMORY_LIMIT, TIME_LIMIT ->
                        execution.errors().isBlank() ? execution.output() : execution.errors();
                });
    }

    /** Returns one line for a table: the sanitizer's line, the exception of a crash, or the compiler's first error. */
    static String inOneLine(CheckResult result) {
        for (VerdictReport.SymptomReport symptom : result.report().symptoms()) {
            Execution execution = result.run(symptom.run()).execution();
            if (execution.sanitizerReport() != null) {
                return Excerpt.lines(execution.sanitizerReport()).get(0);
            }
            if (symptom.code() == Symptom.CRASH) {
                return firstMatch(EXCEPTION, execution.errors());
            }
        }
        return firstMatch(COMPILER_ERROR, result.compilerOutput());
    }

    private static String firstMatch(Pattern pattern, String output) {
        return pattern.matcher(String.join("\n", Excerpt.lines(output)))
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
    }
}
