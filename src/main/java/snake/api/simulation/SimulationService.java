package snake.api.simulation;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import snake.api.simulation.SimulationRequest.Position;
import snake.engine.Cause;
import snake.engine.Engine;
import snake.engine.Outcome;
import snake.engine.PlayedGame;
import snake.game.Fault;
import snake.game.Game;
import snake.game.GameDraft;
import snake.game.Strictness;
import snake.web.config.SnakeProperties;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;

/** Plays valid games. It keeps nothing from one to the next. */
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

    /** The end time, and what else the options ask for. A trace past the limit is refused before any of it is made. */
    SimulationResponse simulate(Game game, SimulationOptions options) {
        PlayedGame played = play(game);
        Outcome outcome = played.outcome();
        return new SimulationResponse(
                outcome.endTime(),
                outcome.cause(),
                Collision.of(outcome.collision()),
                outcome.length(),
                outcome.applesEaten(),
                options.withGame() ? new SimulationRequest(GameDraft.of(game, Strictness.LENIENT)) : null,
                options.withMeals() ? played.mealTimes().boxed() : null,
                options.withMeals()
                        ? played.mealTimes()
                                .mapToObj(
                                        time -> Position.of(played.stepAt(time).head()))
                        : null,
                options.trace() == null ? null : trace(played, options.trace(), options.withBodies()));
    }

    public PlayedGame play(Game game) {
        PlayedGame played = Engine.play(game);
        (played.cause() == Cause.WALL ? endedAtWall : endedAtBody).increment();
        return played;
    }

    private Stream<TraceStep> trace(PlayedGame played, TimeWindow asked, boolean withBodies) {
        TimeWindow window = asked.endingBy(played.endTime());
        long bodyCells = withBodies && window.length() > 0 ? played.totalLength(window.from(), window.to()) : 0;
        if (bodyCells > maxTraceCells - window.length()) {
            Fault fault = Fault.of(HttpFaultCode.TRACE_TOO_LARGE, "trace.tooLarge", maxTraceCells, played.endTime());
            throw new ProblemException(ProblemType.REPLY_TOO_LARGE, fault.inParameter("trace"));
        }
        return LongStream.rangeClosed(window.from(), window.to())
                .mapToObj(time -> TraceStep.of(played.stepAt(time), withBodies ? played.bodyAt(time) : null));
    }

    private static Counter gameCounter(Cause cause, MeterRegistry meters) {
        return Counter.builder("snake.games")
                .description("Games played for simulations, batches and pictures")
                .tag("cause", cause.name())
                .register(meters);
    }
}
