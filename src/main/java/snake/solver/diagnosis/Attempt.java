package snake.solver.diagnosis;

import org.jspecify.annotations.Nullable;
import snake.core.game.Game;

/**
 * An attempt records what a solution printed for one input.
 *
 * @param game the input as a game, which must be within the contest's limits because mistakes are played on a grid
 * @param answer the printed number, or null if the solution crashed or printed no number
 */
public record Attempt(String input, Game game, @Nullable Long answer) {
    public Attempt {
        if (!game.isContestGame()) {
            throw new IllegalArgumentException("The game is outside the contest's limits");
        }
    }
}
