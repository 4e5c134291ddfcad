package snake.solver.diagnosis;

import org.jspecify.annotations.Nullable;
import snake.core.game.Game;

/**
 * What a solution printed for one input.
 *
 * @param game the input as read, which must be within the contest's limits: mistakes are played on a grid
 * @param answer null where the solution crashed or printed no number
 */
public record Attempt(String input, Game game, @Nullable Long answer) {
    public Attempt {
        if (!game.isContestGame()) {
            throw new IllegalArgumentException("The game is outside the contest's limits");
        }
    }
}
