/** Games and results to and from JSON, the contests' texts and replay links. */
@NullMarked
package snake.format;

import org.jspecify.annotations.NullMarked;
