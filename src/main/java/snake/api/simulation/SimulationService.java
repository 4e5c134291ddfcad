package snake.api.simulation;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Service;
import snake.core.engine.Cause;
import snake.core.engine.Engine;
import snake.core.engine.Outcome;
import snake.core.engine.PlayedGame;
import snake.core.game.Game;
import snake.core.game.SimulationRequest;
import snake.core.game.fault.TraceTooLargeException;
import snake.web.config.SnakeProperties;

/** Plays valid games. It keeps no state from one game to the next. */
@Service
public class SimulationService {

    private final long maxTraceCells;
    private final Counter endedAtWall;
    private final Counter endedAtBody;

    SimulationService(SnakeProperties settings, MeterRegistry meters) {
        maxTraceCells = settings.maxTraceCells();
        endedAtWall = gameCounter(Cause.WALL, meters);
        endedAtBody = gameCounter(Cause.BODY, meters);
    }

    /**
     * Plays a game, and returns what the options ask for. A trace past the limit is refused before any of it is made.
     */
    public SimulationResponse simulate(Game game, SimulationOptions options) {
        PlayedGame played = play(game);
        Outcome outcome = played.outcome();
        Trace trace = options.trace() == null ? null : trace(played, options.trace(), options.withBodies());
        return new SimulationResponse(
                outcome.endTime(),
                outcome.cause(),
                Collision.of(outcome.collision()),
                outcome.length(),
                outcome.applesEaten(),
                options.withGame() ? SimulationRequest.of(game) : null,
                options.withMeals() ? played.mealTimes().boxed() : null,
                options.withMeals()
                        ? played.mealTimes()
                                .mapToObj(time -> played.stepAt(time).head())
                        : null,
                trace == null ? null : trace.steps(),
                trace == null ? 0 : trace.size());
    }

    public PlayedGame play(Game game) {
        PlayedGame played = Engine.play(game);
        (played.cause() == Cause.WALL ? endedAtWall : endedAtBody).increment();
        return played;
    }

    private Trace trace(PlayedGame played, TimeWindow asked, boolean withBodies) {
        Trace trace = new Trace(played, asked.endingBy(played.endTime()), withBodies);
        if (!trace.fits(maxTraceCells)) {
            throw new TraceTooLargeException(
                    maxTraceCells, played.endTime(), asked.from(), trace.lastSecondThatFits(maxTraceCells), withBodies);
        }
        return trace;
    }

    private static Counter gameCounter(Cause cause, MeterRegistry meters) {
        return Counter.builder("snake.games")
                .description("Games played for simulations, batches and pictures")
                .tag("cause", cause.name())
                .register(meters);
    }
}
