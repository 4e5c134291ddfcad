package snake.solver.testcase;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import snake.core.game.Game;

/** The cases that every solution is run on. Together they tell all known mistakes apart. */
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
                    AIMED, PairCases.all(), RandomCases.windingGames(WINDING_GAMES, SEED))
            .flatMap(List::stream)
            .sorted(Comparator.comparingInt(testCase -> testCase.input().length()))
            .toList();

    /** Picked one by one, for the wrong programs that the first sample and the cases before it miss. */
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

    /** The games, those most likely to catch a bug first. */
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

    /** The cases that each aim at one thing, the most basic first: walls, turns, the body, apples, and then the rest. */
    public static List<TestCase> aimedCases() {
        return AIMED;
    }

    /** Shortest input first. */
    public static List<TestCase> cases() {
        return CASES;
    }
}
