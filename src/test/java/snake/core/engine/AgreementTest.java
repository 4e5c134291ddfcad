package snake.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.core.engine.PlainSimulator.History;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Turn;

/** The engine is right when it agrees with the plain simulator on every step, whether it scans or sweeps. */
class AgreementTest {
    private static final int ALWAYS_SWEEP = 0;

    private int gamesCompared;
    private int bodyHits;

    @ParameterizedTest(name = "{0} by {0}, turns in the first {1} seconds")
    @CsvSource({"2, 12, 700", "3, 8, 200000"})
    void agreesOnEveryGameOfATinyBoard(int size, int seconds, int atLeast) {
        List<Cell> cells = IntStream.range(0, size * size)
                .mapToObj(i -> new Cell(1 + i / size, 1 + i % size))
                .toList();
        for (Cell start : cells) {
            List<Cell> others =
                    cells.stream().filter(cell -> !cell.equals(start)).toList();
            for (int subset = 0; subset < 1 << others.size(); subset++) {
                for (Growth growth : Growth.values()) {
                    compareWithAllLaterTurns(
                            new Game(size, pick(others, subset), List.of(), start, growth), 1, seconds);
                }
            }
        }
        assertThat(gamesCompared).isGreaterThan(atLeast);
        assertThat(bodyHits).isPositive();
    }

    @ParameterizedTest(name = "{0} games on boards up to {1}")
    @CsvSource({"10000, 8, 120", "1000, 30, 900"})
    void agreesOnRandomGamesThatHitTheirOwnBodies(int games, int largestBoard, int longestSteering) {
        Random random = new Random(largestBoard);
        for (int i = 0; i < games; i++) {
            compare(WindingGames.next(random, largestBoard, longestSteering));
        }
        assertThat(bodyHits).isBetween(games / 4, games * 9 / 10);
    }

    @Test
    void agreesOnSmallCopiesOfTheGiantShapes() {
        for (Shape shape : Shape.values()) {
            compare(shape.game(72, 1));
        }
    }

    @Test
    void sumsTheLengthsOfAnyWindow() {
        Random random = new Random(7);
        for (int i = 0; i < 2_000; i++) {
            Game game = WindingGames.next(random, 6, 30);
            List<PlainSimulator.Second> seconds = PlainSimulator.play(game).seconds();
            int to = random.nextInt(seconds.size());
            int from = random.nextInt(to + 1);
            long expected = seconds.subList(from, to + 1).stream()
                    .mapToLong(second -> second.body().size())
                    .sum();

            assertEquals(expected, Engine.play(game).totalLength(from, to), () -> from + " to " + to + " of " + game);
        }
    }

    /** Turns after the end change nothing, so only those that the snake lives to make are added. */
    private void compareWithAllLaterTurns(Game game, long firstTime, int lastTime) {
        long endTime = compare(game);
        for (long time = firstTime; time <= Math.min(endTime, lastTime); time++) {
            for (Direction direction : Direction.values()) {
                List<Turn> turns = new ArrayList<>(game.turns());
                turns.add(new Turn(time, direction));
                Game longer = new Game(game.boardSize(), game.apples(), turns, game.start(), game.growth());
                compareWithAllLaterTurns(longer, time + 1, lastTime);
            }
        }
    }

    private long compare(Game game) {
        History expected = PlainSimulator.play(game);
        PlayedGame played = Engine.play(game);

        assertEquals(expected.outcome(), played.outcome(), game::toString);
        assertEquals(expected.outcome(), Engine.play(game, ALWAYS_SWEEP).outcome(), game::toString);
        assertEquals(expected.meals(), played.mealTimes().boxed().toList(), game::toString);
        for (PlainSimulator.Second second : expected.seconds()) {
            List<Cell> body = new ArrayList<>();
            played.bodyAt(second.step().time()).forEach(body::add);
            assertEquals(
                    second,
                    new PlainSimulator.Second(played.stepAt(second.step().time()), body),
                    game::toString);
        }
        gamesCompared++;
        bodyHits += played.cause() == Cause.BODY ? 1 : 0;
        return played.endTime();
    }

    private static List<Cell> pick(List<Cell> cells, int subset) {
        return IntStream.range(0, cells.size())
                .filter(i -> (subset >> i & 1) == 1)
                .mapToObj(cells::get)
                .toList();
    }
}
