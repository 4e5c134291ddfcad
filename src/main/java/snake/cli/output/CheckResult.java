package snake.cli.output;

import java.util.List;
import snake.cli.judge.Verdict;

/** How the check of one program ended. */
public sealed interface CheckResult {
    /** The source file as the user named it, or the command. */
    String name();

    /** The program was run. The notes say what a pass does not show. */
    record Judged(String name, Verdict verdict, List<String> notes) implements CheckResult {}

    record NotCompiled(String name, String compilerOutput) implements CheckResult {}

    /** The machine lacks a compiler, or the file cannot be read. This says nothing about the program. */
    record NotChecked(String name, String reason) implements CheckResult {}

    default boolean isWrong() {
        return this instanceof NotCompiled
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
