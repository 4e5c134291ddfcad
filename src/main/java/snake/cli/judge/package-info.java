/** Puts a program through the cases and works out what is wrong with it. */
@NullMarked
package snake.cli.judge;

import org.jspecify.annotations.NullMarked;
