package snake.solver.testcase;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import snake.core.game.Game;

/** Holds the cases that every solution is run on. Together they tell all the known mistakes apart. */
public final class StandardSuite {
    private static final int WINDING_GAMES = 3;
    private static final long SEED = 3190;

    private static final List<TestCase> AIMED = Stream.of(
                    RuleCases.walls(),
                    RuleCases.turns(),
                    RuleCases.body(),
                    RuleCases.apples(),
                    LastTurnCases.before(),
                    LastTurnCases.after(),
                    ExtremeCases.all())
            .flatMap(List::stream)
            .toList();

    private static final List<TestCase> CASES = Stream.of(
                    AIMED,
                    SampleCases.ALL,
                    HeavyCases.all(),
                    PairCases.all(),
                    RandomCases.windingGames(WINDING_GAMES, SEED))
            .flatMap(List::stream)
            .sorted(Comparator.comparingInt(testCase -> testCase.input().length()))
            .toList();

    /**
     * Each of these cases was picked because it catches wrong programs that the first sample and the earlier ones miss.
     */
    private static final List<String> MOST_REVEALING = List.of(
            "tangle-1",
            "grows-after-last-turn",
            "into-the-body-after-last-turn",
            "north-wall-before-last-turn",
            "every-turn",
            "longest-game",
            "behind-the-tail-after-last-turn",
            "left-circles",
            "latest-turn",
            "apple-eaten-once",
            "back-to-start-later",
            "far-corners");

    private StandardSuite() {}

    /** Returns the suite's games, starting with those that are most likely to catch a bug. */
    public static List<Game> mostRevealingFirst() {
        return Stream.concat(MOST_REVEALING.stream().map(StandardSuite::named), CASES.stream())
                .map(TestCase::game)
                .distinct()
                .toList();
    }

    public static TestCase named(String name) {
        return CASES.stream()
                .filter(testCase -> testCase.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /**
     * Returns the cases that each test one thing, the most basic first: walls, turns, the body, apples and the rest.
     */
    public static List<TestCase> aimedCases() {
        return AIMED;
    }

    /** Returns all the cases, the shortest input first. */
    public static List<TestCase> cases() {
        return CASES;
    }
}
