package snake.solver.diagnosis;

import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

final class SuiteAttempts {
    private SuiteAttempts() {}

    /** An answer to the standard case of this name. */
    static Attempt attempt(String name, Long answer) {
        TestCase testCase = StandardSuite.named(name);
        return new Attempt(testCase.input(), testCase.game(), answer);
    }
}
