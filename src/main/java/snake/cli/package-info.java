/** The command line, and the only code that runs a solver's program. */
@NullMarked
package snake.cli;

import org.jspecify.annotations.NullMarked;
