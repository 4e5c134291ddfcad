/** The test suite, and the generators of games. */
@NullMarked
package snake.solver.testcase;

import org.jspecify.annotations.NullMarked;
