/** Serves the test suite, as JSON or as a zip. */
@NullMarked
package snake.api.testcase;

import org.jspecify.annotations.NullMarked;
