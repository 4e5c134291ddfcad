/**
 * The diagnosis finds out why a solution is wrong, from its answers alone. Start at
 * {@link snake.solver.diagnosis.Diagnoser}.
 */
@NullMarked
package snake.solver.diagnosis;

import org.jspecify.annotations.NullMarked;
