/** This package holds the standard test suite, and the generators of random games. */
@NullMarked
package snake.solver.testcase;

import org.jspecify.annotations.NullMarked;
