package snake.check.solutions;

import java.util.List;
import snake.check.Attempt;
import snake.check.TestCase;

/** A solution that runs inside the test's JVM. */
public interface Solution {
    /** Null if it crashes or never ends. */
    Long answer(String input);

    default List<Attempt> attempt(List<TestCase> cases) {
        return cases.stream()
                .map(testCase -> new Attempt(testCase.input(), testCase.game(), answer(testCase.input())))
                .toList();
    }

    default boolean passes(List<TestCase> cases) {
        return cases.stream()
                .allMatch(testCase -> Long.valueOf(testCase.endTime()).equals(answer(testCase.input())));
    }
}
