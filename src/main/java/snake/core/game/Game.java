package snake.core.game;

import java.util.List;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;

/**
 * A game is always valid. The constructor throws a {@link BadInputException} otherwise, so no code that takes a game
 * checks it.
 *
 * @param apples the apples, which are distinct, on the board, and not on the start cell
 * @param turns the turns, in strictly increasing order of time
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

    /** Returns a game whose snake starts and grows as in the contest. */
    public static Game of(int boardSize, List<Cell> apples, List<Turn> turns) {
        return new Game(boardSize, apples, turns, Cell.TOP_LEFT, Growth.APPLES);
    }

    /** Returns whether this game is within the limits of problem 3190. */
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
