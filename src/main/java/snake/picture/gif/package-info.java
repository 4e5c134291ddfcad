/** Writes a game as an animated GIF. */
@NullMarked
package snake.picture.gif;

import org.jspecify.annotations.NullMarked;
