/** Games and results to and from JSON, the contests' texts and replay links. */
@NullMarked
package snake.core.format;

import org.jspecify.annotations.NullMarked;
