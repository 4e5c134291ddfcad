/** This package draws a played game as a GIF, an SVG or text. It needs no font, display or {@code java.desktop}. */
@NullMarked
package snake.core.picture;

import org.jspecify.annotations.NullMarked;
