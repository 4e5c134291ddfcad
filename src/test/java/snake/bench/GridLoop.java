package snake.bench;

import snake.core.game.Direction;
import snake.core.game.Game;

/** The usual solution at its best, as the engine's yardstick: a flat grid with a rim of wall, and a ring of cells. */
final class GridLoop {
    private static final byte APPLE = 1;
    private static final byte BLOCKED = 2;

    private GridLoop() {}

    static long endTime(Game game) {
        int width = game.boardSize() + 2;
        byte[] grid = new byte[width * width];
        for (int i = 0; i < width; i++) {
            grid[i] = BLOCKED;
            grid[grid.length - 1 - i] = BLOCKED;
            grid[i * width] = BLOCKED;
            grid[i * width + width - 1] = BLOCKED;
        }
        for (int i = 0; i < game.appleCount(); i++) {
            grid[game.apple(i).row() * width + game.apple(i).col()] = APPLE;
        }
        int[] steps = {1, width, -1, -width};
        int[] ring = new int[Integer.highestOneBit(game.appleCount() + 1) * 2];
        int mask = ring.length - 1;
        int head = width + 1;
        ring[0] = head;
        grid[head] = BLOCKED;

        int tail = 0;
        int way = 0;
        int time = 0;
        for (int turn = 0; ; turn++) {
            int step = steps[way];
            int turnTime = turn < game.turnCount() ? (int) game.turn(turn).time() : Integer.MAX_VALUE;
            while (time < turnTime) {
                time++;
                head += step;
                byte found = grid[head];
                if (found == BLOCKED) {
                    return time;
                }
                grid[head] = BLOCKED;
                ring[time & mask] = head;
                if (found != APPLE) {
                    grid[ring[tail++ & mask]] = 0;
                }
            }
            way = (way + (game.turn(turn).direction() == Direction.RIGHT ? 1 : 3)) & 3;
        }
    }
}
