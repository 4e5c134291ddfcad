package snake.api;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import snake.format.TraceWindow;

/** What a simulation's reply is to hold besides the outcome. */
record SimulationOptions(@Nullable TraceWindow trace, boolean includeGame, boolean includeMeals) {
    static SimulationOptions read(Query query) {
        Set<String> included = query.choices("include", List.of("game", "meals"));
        return new SimulationOptions(readTrace(query), included.contains("game"), included.contains("meals"));
    }

    private static @Nullable TraceWindow readTrace(Query query) {
        if (!query.flag("trace", false)) {
            query.refuseWithout("trace=true", "from", "to", "body");
            return null;
        }
        Seconds seconds = Seconds.read(query);
        return new TraceWindow(seconds.from(), seconds.to(), query.flag("body", true));
    }
}
