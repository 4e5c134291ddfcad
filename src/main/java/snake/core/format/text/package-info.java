/** This package reads and writes the contests' texts. */
@NullMarked
package snake.core.format.text;

import org.jspecify.annotations.NullMarked;
