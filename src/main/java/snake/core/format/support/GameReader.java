package snake.core.format.support;

import java.util.List;
import snake.core.game.Game;
import snake.core.game.SimulationRequest;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;

/** One game, as it was written in some format. */
public interface GameReader {
    /** Throws {@link BadInputException} for what cannot be read. The request is not validated. */
    SimulationRequest read();

    /** Gives each fault the line of its pointer. This reads the game again, so that no value need carry its line. */
    List<Fault> locate(List<Fault> faults);

    /** The game, or a {@link BadInputException} with its faults and their lines. */
    default Game readValid(Strictness strictness) {
        SimulationRequest request = read();
        try {
            return request.toGame(strictness);
        } catch (BadInputException invalid) {
            throw invalid.withFaults(locate(invalid.faults()));
        }
    }
}
