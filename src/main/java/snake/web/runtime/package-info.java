/** Serves what a browser needs to run a solver's program. The service itself runs none. See docs/development.md. */
@NullMarked
package snake.web.runtime;

import org.jspecify.annotations.NullMarked;
