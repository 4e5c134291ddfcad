/** This package reads and writes games as JSON, as the contests' texts and as replay links. */
@NullMarked
package snake.core.format;

import org.jspecify.annotations.NullMarked;
