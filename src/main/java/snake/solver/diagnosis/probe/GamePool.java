package snake.solver.diagnosis.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snake.core.game.Cell;
import snake.core.game.Game;
import snake.core.game.Limits;
import snake.solver.diagnosis.condition.ProfiledGame;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.RandomEndings;
import snake.solver.testcase.RandomWalk;
import snake.solver.testcase.Route;
import snake.solver.testcase.TestCase;

/** Holds the games from which a diagnosis picks what to ask next. They are made once, and are always the same. */
final class GamePool {
    private static final long SEED = 10;
    private static final int SHORT_WALKS = 500;
    private static final int LONG_WALKS = 200;
    private static final int SURVEY_GAMES = 50;
    /** Each board size in {@link #extremes} also gets this many games that stay in its top left corner. */
    private static final int CORNER_WALKS = 12;

    /** The games in which a bug is most likely to show come first. */
    static final List<ProfiledGame> GAMES = generate();

    /** These games are random and test no particular claim, so they can find what the picked games overlook. */
    static final List<Game> SURVEY = RandomCases.generate(SURVEY_GAMES, SEED + 1).stream()
            .map(TestCase::game)
            .toList();

    private GamePool() {}

    private static List<ProfiledGame> generate() {
        Random random = RandomCases.randomFor(SEED);
        return Stream.of(walks(random), lookalikes(), extremes(random), laps(), TinyBoards.everyGame())
                .flatMap(List::stream)
                .distinct()
                .map(ProfiledGame::of)
                .toList();
    }

    private static List<Game> walks(Random random) {
        List<Game> games = new ArrayList<>();
        for (int i = 0; i < SHORT_WALKS; i++) {
            int size = 3 + random.nextInt(4);
            Game walk = new RandomWalk(random, size, random.nextInt(size * size * 2 / 3)).play(2 + random.nextInt(10));
            Game game = RandomEndings.vary(walk, random);
            games.add(random.nextBoolean() ? game : GameCuts.withoutIdleParts(game));
        }
        for (int i = 0; i < LONG_WALKS; i++) {
            games.add(RandomCases.anyGame(random));
        }
        return games;
    }

    /**
     * Returns games that vary board size, apples and turns separately, so a large board is not taken for a long game.
     */
    private static List<Game> extremes(Random random) {
        List<Game> games = new ArrayList<>();
        List<Integer> lateTimes = List.of(0, 0, 0, 10, 100, 101, 1_000, 9_999, 10_000);
        for (int size : List.of(2, 3, 9, 10, 11, 30, 60, 98, 99, 100)) {
            for (int turns : List.of(1, 3, 12, 40, 99, 100)) {
                for (int apples : List.of(0, 3, 20, 99 + random.nextInt(2))) {
                    Game game = new RandomWalk(random, size, Math.min(apples, size * size - 1)).play(turns);
                    games.add(RandomEndings.withLateTurn(game, lateTimes.get(random.nextInt(lateTimes.size()))));
                }
            }
            for (int i = 0; i < CORNER_WALKS; i++) {
                int corner = Math.min(size, 4);
                Game walk = new RandomWalk(random, corner, random.nextInt(corner * corner)).play(1 + i);
                games.add(Game.of(size, walk.apples(), walk.turns()));
            }
        }
        return games;
    }

    /**
     * Returns games for a program that confuses (1,11) with (11,1). Such a program eats these apples from afar, and
     * then hits the middle of a body that it should not have. In other games it hits only the tip of the tail, and the
     * diagnosis would blame the tail.
     */
    private static List<Game> lookalikes() {
        List<Game> games = new ArrayList<>();
        for (int count = 4; count <= 9; count++) {
            List<Cell> apples = IntStream.rangeClosed(1, count)
                    .mapToObj(col -> new Cell(11, col))
                    .toList();
            Game uTurn =
                    Route.on(10 + count).walk(".".repeat(9 + count) + "R .R .R").game();
            games.add(Game.of(uTurn.boardSize(), apples, uTurn.turns()));
        }
        return games;
    }

    /** Returns games that circle the edge of the board, which are the longest games that each board has. */
    private static List<Game> laps() {
        List<Game> games = new ArrayList<>();
        for (int size : List.of(12, 25, 50, 99, Limits.CONTEST.maxBoardSize())) {
            for (int turns : List.of(1, 2, 5, 10, 20, 50, 75, Limits.CONTEST.maxTurns())) {
                games.add(Route.on(size)
                        .walk((".".repeat(size - 1) + "R").repeat(turns))
                        .game());
            }
        }
        return games;
    }
}
