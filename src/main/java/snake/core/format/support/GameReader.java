package snake.core.format.support;

import java.util.List;
import snake.core.game.Game;
import snake.core.game.SimulationRequest;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;

/** Reads one game from the format in which it was written. */
public interface GameReader {
    /** Parses the game without validating it, and throws {@link BadInputException} if it cannot be parsed. */
    SimulationRequest read();

    /** Gives each fault the line of its pointer. This reads the game again, so that no value need carry its line. */
    List<Fault> locate(List<Fault> faults);

    /** Returns the valid game, or throws a {@link BadInputException} with its faults and their lines. */
    default Game readValid(Strictness strictness) {
        SimulationRequest request = read();
        try {
            return request.toGame(strictness);
        } catch (BadInputException invalid) {
            throw invalid.withFaults(locate(invalid.faults()));
        }
    }
}
