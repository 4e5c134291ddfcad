package snake.core.engine;

import org.jspecify.annotations.Nullable;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Heading;

/**
 * A step describes the snake at the end of one second. In the crash step it stands where it stood a second before.
 *
 * @param heading the way the head moved, or tried to move, in this second
 * @param turn the turn made after the move, if any
 * @param collision in the crash step, the cell that the head tried to enter
 */
public record Step(
        long time,
        StepEvent event,
        Cell head,
        Heading heading,
        long length,
        @Nullable Direction turn,
        @Nullable Cell collision) {}
