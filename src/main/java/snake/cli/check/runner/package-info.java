/** This package makes the runs that the judge asks for, and reduces each one to a digest. */
@NullMarked
package snake.cli.check.runner;

import org.jspecify.annotations.NullMarked;
