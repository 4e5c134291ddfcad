package snake.check;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The cases that every solution is run on. Together they tell all known mistakes apart. */
public final class StandardSuite {
    private static final int TANGLES = 3;
    private static final long TANGLE_SEED = 3190;

    private static final List<TestCase> CASES = Stream.of(
                    RuleCases.walls(),
                    RuleCases.turns(),
                    RuleCases.body(),
                    RuleCases.apples(),
                    ExtremeCases.all(),
                    PairCases.all(),
                    RandomCases.tangles(TANGLES, TANGLE_SEED))
            .flatMap(List::stream)
            .sorted(Comparator.comparingInt(testCase -> testCase.input().length()))
            .toList();

    private StandardSuite() {}

    /** Shortest input first. */
    public static List<TestCase> cases() {
        return CASES;
    }
}
