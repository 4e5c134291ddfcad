package snake.solver.testcase;

import java.util.List;
import snake.core.format.text.TextGame;

/** These are the three samples of the problem's statement. */
public final class SampleCases {

    public static final List<TestCase> ALL = List.of(
            sample(1, "6  3  3 4  2 5  5 3  3  3 D  15 L  17 D"),
            sample(2, "10  4  1 2  1 3  1 4  1 5  4  8 D  10 D  11 D  13 L"),
            sample(3, "10  5  1 5  1 3  1 2  1 6  1 7  4  8 D  10 D  11 D  13 L"));

    private SampleCases() {}

    private static TestCase sample(int number, String input) {
        return TestCase.of("sample-" + number, "sample", TextGame.readContestInput(input));
    }
}
