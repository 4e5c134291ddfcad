/** This package puts a verdict into words, for the page and for {@code check}. */
@NullMarked
package snake.solver.judge.report;

import org.jspecify.annotations.NullMarked;
