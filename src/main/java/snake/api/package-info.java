/** The resources of the HTTP API: a controller for each, and the service that plays their games. */
@NullMarked
package snake.api;

import org.jspecify.annotations.NullMarked;
