/** These endpoints serve the test suite, as JSON or as a zip. */
@NullMarked
package snake.api.solver.testcase;

import org.jspecify.annotations.NullMarked;
