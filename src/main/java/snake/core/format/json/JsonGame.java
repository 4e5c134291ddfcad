package snake.core.format.json;

import java.util.List;
import snake.core.format.support.GameReader;
import snake.core.game.SimulationRequest;
import snake.core.game.fault.Fault;
import snake.core.game.fault.Term;

/** Reads one game from JSON. */
public final class JsonGame implements GameReader {
    /**
     * The largest game has 1.2 million tokens. The margin lets a game that is a little too large get an exact error.
     */
    private static final int MAX_TOKENS = 2_000_000;

    private static final JsonBinder<SimulationRequest> BINDER =
            new JsonBinder<>(SimulationRequest.class, Term.GAME, MAX_TOKENS);

    private final byte[] json;

    public JsonGame(byte[] json) {
        this.json = json;
    }

    @Override
    public SimulationRequest read() {
        return BINDER.bind(json);
    }

    @Override
    public List<Fault> locate(List<Fault> faults) {
        return JsonLocator.locate(json, faults);
    }
}
