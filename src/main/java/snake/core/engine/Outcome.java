package snake.core.engine;

import snake.core.game.Cell;

/**
 * Says when and how a game ended.
 *
 * @param collision the cell that the head tried to enter
 * @param length the snake's length before that move
 */
public record Outcome(long endTime, Cause cause, Cell collision, long length, int applesEaten) {}
