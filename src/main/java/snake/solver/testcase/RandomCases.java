package snake.solver.testcase;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import snake.core.game.Game;
import snake.core.game.Limits;

/** Generates random cases. The same seed gives the same cases, and a larger count only adds to them. */
public final class RandomCases {
    private RandomCases() {}

    public static List<TestCase> generate(int count, long seed) {
        Random random = randomFor(seed);
        List<TestCase> cases = new ArrayList<>();
        for (int i = 1; i <= count; i++) {
            cases.add(TestCase.of("random-" + i, "random", anyGame(random)));
        }
        return List.copyOf(cases);
    }

    /** Returns winding games on small boards, in which the rules act on each other. */
    static List<TestCase> windingGames(int count, long seed) {
        Random random = randomFor(seed);
        List<TestCase> cases = new ArrayList<>();
        for (int i = 1; i <= count; i++) {
            Game game = new RandomWalk(random, 4 + i / 2, 3 + i).play(10 + 3 * i);
            cases.add(TestCase.of("tangle-" + i, "tangle", game));
        }
        return cases;
    }

    /** Returns a random game. Most boards are small, because a snake meets itself more often there. */
    public static Game anyGame(Random random) {
        Limits limits = Limits.CONTEST;
        int size = random.nextInt(8) == 0 ? 11 + random.nextInt(limits.maxBoardSize() - 10) : 3 + random.nextInt(8);
        if (random.nextInt(25) == 0) {
            return RandomEndings.vary(lapOfApples(Math.min(size, 20), random), random);
        }
        int apples = random.nextInt(Math.min(limits.maxApples(), size * size / 2) + 1);
        int turns = 4 + random.nextInt(random.nextInt(4) == 0 ? limits.maxTurns() - 3 : 30);
        return RandomEndings.vary(new RandomWalk(random, size, apples).play(turns), random);
    }

    /**
     * Returns a lap with an apple in every cell, which keeps the tail on the start cell. A random walk never does so.
     */
    private static Game lapOfApples(int size, Random random) {
        int width = 1 + random.nextInt(size - 1);
        int height = 1 + random.nextInt(size - 1);
        Route route = Route.on(size).eat(width).walk("R").eat(height).walk("R");
        return route.eat(width).walk("R").eat(height - 1).game();
    }

    /**
     * Returns a generator for a seed. {@link Random} gives the same sequence on every JVM, but it keeps only 48 bits of
     * a seed and starts alike for nearby seeds, so the seed is mixed first.
     */
    public static Random randomFor(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }
}
