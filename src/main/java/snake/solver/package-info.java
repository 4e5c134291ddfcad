/** These tools tell a solver why their program is wrong. Simulations, batches and pictures need none of them. */
@NullMarked
package snake.solver;

import org.jspecify.annotations.NullMarked;
