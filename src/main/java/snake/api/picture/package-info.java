/** These endpoints draw a game as a GIF or an SVG. */
@NullMarked
package snake.api.picture;

import org.jspecify.annotations.NullMarked;
