/** Bounds on body memory, heavy work and slow clients. A request that must wait for any of them blocks. */
@NullMarked
package snake.web.capacity;

import org.jspecify.annotations.NullMarked;
