/** This package puts a verdict into words. */
@NullMarked
package snake.solver.judge.report;

import org.jspecify.annotations.NullMarked;
