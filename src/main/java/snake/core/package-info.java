/** The core reads, plays and draws games. It knows neither Spring nor processes. */
@NullMarked
package snake.core;

import org.jspecify.annotations.NullMarked;
