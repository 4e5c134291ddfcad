/** The endpoints. Start at {@link snake.api.simulation.SimulationController}. */
@NullMarked
package snake.api;

import org.jspecify.annotations.NullMarked;
