/** This package describes runs of a program: as the judge plans them, as they come back, and as they are graded. */
@NullMarked
package snake.solver.judge.run;

import org.jspecify.annotations.NullMarked;
