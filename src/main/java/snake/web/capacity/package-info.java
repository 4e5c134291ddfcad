/** Bounds on memory, heavy work and slow clients, on the Servlet API alone. */
@NullMarked
package snake.web.capacity;

import org.jspecify.annotations.NullMarked;
