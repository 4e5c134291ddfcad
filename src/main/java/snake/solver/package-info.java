/** These tools tell a solver why their program is wrong. The service needs none of them. */
@NullMarked
package snake.solver;

import org.jspecify.annotations.NullMarked;
