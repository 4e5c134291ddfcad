/** What the readers of all formats share. */
@NullMarked
package snake.core.format.support;

import org.jspecify.annotations.NullMarked;
