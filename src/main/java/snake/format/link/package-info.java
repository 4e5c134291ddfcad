/** Reads and writes replay links. */
@NullMarked
package snake.format.link;

import org.jspecify.annotations.NullMarked;
