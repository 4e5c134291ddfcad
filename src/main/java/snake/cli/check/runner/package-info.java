/** This package makes the runs that the judge asks for. */
@NullMarked
package snake.cli.check.runner;

import org.jspecify.annotations.NullMarked;
