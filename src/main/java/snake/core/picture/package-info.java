/** Draws a played game as a GIF, an SVG or characters. Nothing here needs a font, a display or {@code java.desktop}. */
@NullMarked
package snake.core.picture;

import org.jspecify.annotations.NullMarked;
