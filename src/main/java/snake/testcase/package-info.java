/** The test suite, and the generators of games. */
@NullMarked
package snake.testcase;

import org.jspecify.annotations.NullMarked;
