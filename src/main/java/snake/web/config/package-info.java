/** The service's settings, and the bounds that follow from the heap. */
@NullMarked
package snake.web.config;

import org.jspecify.annotations.NullMarked;
