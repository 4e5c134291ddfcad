/** Draws games. */
@NullMarked
package snake.api.picture;

import org.jspecify.annotations.NullMarked;
