/** The readers of all the formats share these classes. */
@NullMarked
package snake.core.format.support;

import org.jspecify.annotations.NullMarked;
