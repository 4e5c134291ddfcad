/** What the readers of all formats share. */
@NullMarked
package snake.format.support;

import org.jspecify.annotations.NullMarked;
