package snake.core.engine;

import snake.core.game.Game;

/**
 * Plays games in O(n log n) time and O(n) memory for n apples and turns, whatever the size of the board and the length
 * of the game. There is no grid and no loop over seconds.
 *
 * <p>The rules cannot be read off this code. For those, read {@code PlainSimulator.play} in this package's tests: it
 * plays each second in four stages (move, crash, eat or follow, turn), and the engine is tested against it.
 * docs/development.md explains how the same result is found here.
 */
public final class Engine {
    /** If the body has no more legs than this, testing each is quicker than sorting them. */
    private static final int SCAN_LIMIT = 64;

    private Engine() {}

    public static PlayedGame play(Game game) {
        return play(game, SCAN_LIMIT);
    }

    static PlayedGame play(Game game, int scanLimit) {
        HeadPath path = new HeadPath(game);
        Meals meals = new Meals(game, path);
        long endTime = Math.min(path.wallTime(), new BodyCollisions(path, meals).firstTime(scanLimit));
        return new PlayedGame(game, path, meals, endTime);
    }
}
