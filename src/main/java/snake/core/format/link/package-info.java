/** This package reads and writes replay links. */
@NullMarked
package snake.core.format.link;

import org.jspecify.annotations.NullMarked;
