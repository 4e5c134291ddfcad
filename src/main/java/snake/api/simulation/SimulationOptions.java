package snake.api.simulation;

import org.jspecify.annotations.Nullable;

/**
 * Says what a simulation's reply should hold besides the outcome.
 *
 * @param trace the seconds to trace, or null for no trace
 */
public record SimulationOptions(@Nullable TimeWindow trace, boolean withBodies, boolean withGame, boolean withMeals) {

    public static final SimulationOptions OUTCOME_ONLY = new SimulationOptions(null, false, false, false);
}
