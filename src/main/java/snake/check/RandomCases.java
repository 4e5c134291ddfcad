package snake.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import snake.game.Game;
import snake.game.Limits;

/** Generated cases. The same seed gives the same cases, and a larger count only adds to them. */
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

    /** Winding games on small boards, in which the rules act on each other. */
    static List<TestCase> tangles(int count, long seed) {
        Random random = randomFor(seed);
        List<TestCase> cases = new ArrayList<>();
        for (int i = 1; i <= count; i++) {
            Game game = new Wanderer(random, 4 + i / 2, 3 + i).play(10 + 3 * i);
            cases.add(TestCase.of("tangle-" + i, "tangle", game));
        }
        return cases;
    }

    /** Most boards are small, as that is where a snake meets itself. */
    private static Game anyGame(Random random) {
        Limits limits = Limits.CONTEST;
        int size = random.nextInt(8) == 0 ? 11 + random.nextInt(limits.maxBoardSize() - 10) : 3 + random.nextInt(8);
        int apples = random.nextInt(Math.min(limits.maxApples(), size * size / 2) + 1);
        int turns = 4 + random.nextInt(random.nextInt(4) == 0 ? limits.maxTurns() - 3 : 30);
        return new Wanderer(random, size, apples).play(turns);
    }

    /** Random's sequence is the same on every JVM, but it keeps 48 bits of a seed and starts alike for near ones. */
    private static Random randomFor(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }
}
