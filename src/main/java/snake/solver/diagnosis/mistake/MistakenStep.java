package snake.solver.diagnosis.mistake;

import java.util.List;
import snake.core.game.Cell;
import snake.core.game.Heading;

/**
 * Describes the snake at the end of one second of a mistaken game.
 *
 * @param heading the way the head moved, or tried to move, in this second
 * @param crashed whether the game ends in this second, in which the snake stands as before
 * @param body the cells from head to tail, one of which may be just off the board
 */
public record MistakenStep(long time, Heading heading, boolean crashed, List<Cell> body) {}
