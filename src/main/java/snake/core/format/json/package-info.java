/** Binds JSON with Jackson, and turns what it refuses into located faults. */
@NullMarked
package snake.core.format.json;

import org.jspecify.annotations.NullMarked;
