package snake.cli.output;

import java.util.List;
import snake.cli.judge.Verdict;

/** How the check of one program ended. */
public sealed interface CheckResult {
    /** The source file as the user named it, the command, or the student. */
    String name();

    /** The program was run. The notes say what a pass does not show. */
    record Judged(String name, Verdict verdict, List<String> notes) implements CheckResult {}

    record NotCompiled(String name, String compilerOutput) implements CheckResult {}

    /** Its source holds nothing but white space. */
    record EmptySource(String name) implements CheckResult {}

    /** The machine lacks a compiler, or no program can be read from the files. This says nothing about the program. */
    record NotChecked(String name, String reason) implements CheckResult {}

    default boolean isWrong() {
        return this instanceof NotCompiled
                || this instanceof EmptySource
                || (this instanceof Judged judged && judged.verdict().kind() != Verdict.Kind.PASSED);
    }

    /** Names one word in the {@code cli} bundle. */
    default String statusKey() {
        if (this instanceof NotChecked) {
            return "status.notChecked";
        }
        return isWrong() ? "status.failed" : "status.passed";
    }
}
