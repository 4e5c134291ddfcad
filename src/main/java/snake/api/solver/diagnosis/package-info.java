/** This endpoint says what is wrong with a solution, from its answers alone. */
@NullMarked
package snake.api.solver.diagnosis;

import org.jspecify.annotations.NullMarked;
