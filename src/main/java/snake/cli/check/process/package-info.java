/** Runs a solver's program within limits, and leaves nothing behind. */
@NullMarked
package snake.cli.check.process;

import org.jspecify.annotations.NullMarked;
