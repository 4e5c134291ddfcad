/** This endpoint plays one game. The controller takes the request, the service plays it, and a record is the reply. */
@NullMarked
package snake.api.simulation;

import org.jspecify.annotations.NullMarked;
