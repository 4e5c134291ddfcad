/** The {@code check} command compiles and runs a solver's program, and reports the judge's verdict. */
@NullMarked
package snake.cli.check;

import org.jspecify.annotations.NullMarked;
