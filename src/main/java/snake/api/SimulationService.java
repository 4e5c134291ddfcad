package snake.api;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Service;
import snake.engine.Cause;
import snake.engine.Engine;
import snake.engine.PlayedGame;
import snake.game.Game;

/** Plays valid games, and counts how they end. It keeps nothing from one game to the next. */
@Service
class SimulationService {
    private final Counter endedAtWall;
    private final Counter endedAtBody;

    SimulationService(MeterRegistry meters) {
        endedAtWall = meters.counter("snake.games", "cause", Cause.WALL.name());
        endedAtBody = meters.counter("snake.games", "cause", Cause.BODY.name());
    }

    PlayedGame play(Game game) {
        PlayedGame played = Engine.play(game);
        (played.cause() == Cause.WALL ? endedAtWall : endedAtBody).increment();
        return played;
    }
}
