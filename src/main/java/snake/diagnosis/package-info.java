/** Finds out why a solution is wrong, from its answers alone. Start at {@link snake.diagnosis.Diagnoser}. */
@NullMarked
package snake.diagnosis;

import org.jspecify.annotations.NullMarked;
