/** This package finds the head and the length in a solver's debug prints, and the first line that is wrong. */
@NullMarked
package snake.cli.check.output.prints;

import org.jspecify.annotations.NullMarked;
