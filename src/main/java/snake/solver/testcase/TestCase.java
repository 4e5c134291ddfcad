package snake.solver.testcase;

import snake.core.engine.Engine;
import snake.core.format.text.ContestText;
import snake.core.game.Game;

/**
 * A test case is a game together with its answer. Only a user's own game can be outside the contest's limits.
 *
 * @param purpose the message key of the sentence that says what the case is for
 */
public record TestCase(String name, String purpose, Game game, long endTime) {
    /** A game of this many seconds can exhaust a program's stack, or fill its arrays. */
    public static final long LONG_GAME_SECONDS = 200;

    private static final int LARGE_BOARD = 20;

    static TestCase of(String name, String purpose, Game game) {
        return new TestCase(name, purpose, game, Engine.play(game).endTime());
    }

    public static TestCase of(String name, Game game) {
        return of(name, name, game);
    }

    public boolean isLong() {
        return endTime >= LONG_GAME_SECONDS;
    }

    /** Returns whether a right program may be slow on this game, print a great deal, or recurse deeply. */
    public boolean isLarge() {
        return isLong() || game.boardSize() > LARGE_BOARD;
    }

    /** Returns the game in the contest's exact text. */
    public String input() {
        return ContestText.of(game);
    }
}
