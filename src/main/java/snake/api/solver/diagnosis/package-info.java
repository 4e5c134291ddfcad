/** Says what is wrong with a solution, from its answers. */
@NullMarked
package snake.api.solver.diagnosis;

import org.jspecify.annotations.NullMarked;
