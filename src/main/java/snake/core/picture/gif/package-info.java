/** This package writes a game as an animated GIF. */
@NullMarked
package snake.core.picture.gif;

import org.jspecify.annotations.NullMarked;
