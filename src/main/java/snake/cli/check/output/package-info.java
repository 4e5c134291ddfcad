/** This package writes what a check found: for a solver, for a teacher, and for other programs. */
@NullMarked
package snake.cli.check.output;

import org.jspecify.annotations.NullMarked;
