/** This package describes single runs of a program. */
@NullMarked
package snake.solver.judge.run;

import org.jspecify.annotations.NullMarked;
