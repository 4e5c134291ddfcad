/** Plays a game: the controller, its request, the service and its reply. */
@NullMarked
package snake.api.simulation;

import org.jspecify.annotations.NullMarked;
