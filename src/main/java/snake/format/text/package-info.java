/** Reads and writes the contests' texts. */
@NullMarked
package snake.format.text;

import org.jspecify.annotations.NullMarked;
