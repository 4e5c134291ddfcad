package snake.check;

import org.jspecify.annotations.Nullable;
import snake.game.Cell;
import snake.game.Game;
import snake.game.Growth;
import snake.game.Limits;

/**
 * What a solution printed for one input.
 *
 * @param game the input as read, which must be within the contest's limits: mistakes are played on a grid
 * @param answer null where the solution crashed or printed no number
 */
public record Attempt(String input, Game game, @Nullable Long answer) {
    public Attempt {
        if (!isContestGame(game)) {
            throw new IllegalArgumentException("The game is outside the contest's limits");
        }
    }

    private static boolean isContestGame(Game game) {
        Limits limits = Limits.CONTEST;
        return game.boardSize() <= limits.maxBoardSize()
                && game.appleCount() <= limits.maxApples()
                && game.turnCount() >= limits.minTurns()
                && game.turnCount() <= limits.maxTurns()
                && game.turn(game.turnCount() - 1).time() <= limits.maxTime()
                && game.start().equals(Cell.TOP_LEFT)
                && game.growth() == Growth.APPLES;
    }
}
