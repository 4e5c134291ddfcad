package snake.diagnosis;

import snake.testcase.StandardSuite;
import snake.testcase.TestCase;

final class SuiteAttempts {
    private SuiteAttempts() {}

    /** An answer to the standard case of this name. */
    static Attempt attempt(String name, Long answer) {
        TestCase testCase = StandardSuite.named(name);
        return new Attempt(testCase.input(), testCase.game(), answer);
    }
}
