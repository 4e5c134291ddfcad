/**
 * This package holds the command line: {@code play} and {@code cases} are here, and {@code check} has its own package.
 */
@NullMarked
package snake.cli;

import org.jspecify.annotations.NullMarked;
