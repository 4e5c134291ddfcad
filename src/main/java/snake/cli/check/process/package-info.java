/** This package runs a process within limits and cleans up after it. No other code starts processes. */
@NullMarked
package snake.cli.check.process;

import org.jspecify.annotations.NullMarked;
