/** Binds JSON with Jackson, and turns what it refuses into located faults. */
@NullMarked
package snake.format.json;

import org.jspecify.annotations.NullMarked;
