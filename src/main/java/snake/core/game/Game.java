package snake.core.game;

import java.util.List;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;

/**
 * A valid game. The constructor refuses any other with a {@link BadInputException}, so no code that takes a game
 * checks it.
 *
 * @param apples distinct, on the board, and none on the start cell
 * @param turns in strictly increasing order of time
 * @param start where the snake stands at second 0, heading east
 */
public record Game(int boardSize, List<Cell> apples, List<Turn> turns, Cell start, Growth growth) {
    public Game {
        apples = List.copyOf(apples);
        turns = List.copyOf(turns);
        List<Fault> faults = GameRules.faultsOf(boardSize, apples, turns, start);
        if (!faults.isEmpty()) {
            throw BadInputException.invalid(faults);
        }
    }

    /** A game that starts and grows as in the contest. */
    public static Game of(int boardSize, List<Cell> apples, List<Turn> turns) {
        return new Game(boardSize, apples, turns, Cell.TOP_LEFT, Growth.APPLES);
    }

    /** Whether problem 3190 could ask for this game. */
    public boolean isContestGame() {
        return ContestRules.faultsOf(SimulationRequest.of(this)).isEmpty();
    }

    public int appleCount() {
        return apples.size();
    }

    public Cell apple(int index) {
        return apples.get(index);
    }

    public int turnCount() {
        return turns.size();
    }

    public Turn turn(int index) {
        return turns.get(index);
    }
}
