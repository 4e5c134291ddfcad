package snake.solver.testcase;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import snake.core.format.link.LinkReader;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Strictness;

/**
 * These cases tell pairs of mistakes apart. A solution that exchanges left and right dies within seconds in most games,
 * which hides any second mistake. These games stay long and winding when such a solution plays them.
 */
final class PairCases {
    private PairCases() {}

    static List<TestCase> all() {
        List<Game> games = new ArrayList<>(searched());
        games.add(loopOfGaps(0));
        games.add(loopOfGaps(29));
        return IntStream.range(0, games.size())
                .mapToObj(i -> TestCase.of("two-mistakes-" + (i + 1), "two-mistakes", games.get(i)))
                .toList();
    }

    /** Returns games that a search picked, each because it told apart the most pairs that the earlier cases did not. */
    private static List<Game> searched() {
        return List.of(
                game(
                        5,
                        "1.2,2.1,1.4,1.3,2.4,4.2,3.2,3.1,2.2,3.3,2.3,4.3",
                        "3R,6R,9R,12R,13R,15L,16L,18R,19R,22R,25R,26R,71L"),
                game(5, "1.2,2.4,4.4,2.2", "2L,3L,5L,6L,7L,10L,11L,12L,15L,16L,18L,21R,22R,23R,53L"),
                game(5, "2.4,3.4,3.2,4.4,2.1,3.1,3.3,1.3", "2R,5R,6R,9R,10R,12R,13R,15R,18R,21R,23R,25R,26R,27L,57L"),
                game(4, "1.2,3.1,1.3,2.1,2.2,2.3,3.2", "1R,3R,4R,6R,7R,8L,10L,11L,41L"),
                game(6, "1.2,2.2,5.1,3.1,2.1,4.2,5.2,6.2,4.1,6.1,3.2,1.4", "2R,7R,8R,13R,18R,21R,22R,24R"),
                game(4, "1.2,2.1,4.2,3.1,3.2,4.1,2.2,3.3", "1L,4L,5L,8L,10L,12L"),
                game(6, "3.3,1.4,2.4,4.3,3.4,4.1,4.4,3.1,1.2,5.3,4.2,4.5,3.2,5.2,2.3,1.3", "4R,5R,6L,9L,10L,40L"),
                game(3, "2.1,2.3,1.2,1.3,2.2", "1R,2R,4R,39L"),
                game(4, "1.2,2.1,2.3,1.3,3.2,2.2", "2L,3L,4R,6R,8R,9R"),
                game(5, "4.3,3.3,2.3", "2L,6L,7L,8L,61L"));
    }

    /** Returns a game that eats this many apples and closes a loop of 30 cells, if its times are misread as gaps. */
    private static Game loopOfGaps(int apples) {
        Game loop = Route.on(12).walk("***R ****L *****R ******R *******R ****").game();
        return Game.of(
                12,
                loop.apples().subList(0, apples),
                game(12, "", "3R,4L,5R,6R,7R,8R").turns());
    }

    /** The apples and turns are written as in a replay link. */
    private static Game game(int boardSize, String apples, String turns) {
        return LinkReader.read(boardSize, apples, turns, null, Growth.APPLES).toGame(Strictness.LENIENT);
    }
}
