/** This package holds the controllers and their services. Start at {@code simulation.SimulationController}. */
@NullMarked
package snake.api;

import org.jspecify.annotations.NullMarked;
