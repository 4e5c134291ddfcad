package snake.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Turn;

/** A false alarm costs only time, so no game's result would show one. This test would. */
class CrossingsTest {
    @Test
    void answersAsALookAtEachLegOfTheWindowWould() {
        Random random = new Random(3);
        int asked = 0;
        int crossed = 0;
        for (int round = 0; round < 300; round++) {
            HeadPath path = scribble(random);
            Crossings crossings = new Crossings(path);
            int firstOlder = 0;
            for (int leg = 1; leg < path.legCount(); leg += 1 + random.nextInt(2)) {
                firstOlder = Math.min(leg - 1, firstOlder + (random.nextInt(6) == 0 ? random.nextInt(14) : 0));
                boolean expected = crossesAny(path, leg, firstOlder);

                assertEquals(expected, crossings.crossesAny(leg, firstOlder), "round " + round + ", leg " + leg);
                asked++;
                crossed += expected ? 1 : 0;
            }
        }
        assertThat(crossed).isBetween(asked / 10, asked * 9 / 10);
    }

    private static boolean crossesAny(HeadPath path, int leg, int firstOlder) {
        return IntStream.range(firstOlder, leg)
                .filter(older -> older % 2 != leg % 2)
                .filter(older -> path.line(older) != path.from(leg))
                .anyMatch(older -> spans(path, older, path.line(leg)) && spans(path, leg, path.line(older)));
    }

    private static boolean spans(HeadPath path, int leg, int position) {
        return (position - path.from(leg)) * (position - path.to(leg)) <= 0;
    }

    private static HeadPath scribble(Random random) {
        List<Turn> turns = new ArrayList<>();
        long time = 0;
        for (int i = 0; i < 120; i++) {
            time += 1 + random.nextInt(6);
            turns.add(new Turn(time, random.nextBoolean() ? Direction.LEFT : Direction.RIGHT));
        }
        return new HeadPath(new Game(2_000, List.of(), turns, new Cell(1_000, 1_000), Growth.APPLES));
    }
}
