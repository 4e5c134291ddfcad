package snake.game;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A valid game. The only way to one leads through {@link GameDraft#toGame}, so no code that takes a game checks it.
 *
 * <p>Apples and turns are kept in arrays, as there may be 100,000 of each; the lists are views.
 */
public final class Game {
    private final int boardSize;
    private final int[] appleRows;
    private final int[] appleCols;
    private final long[] turnTimes;
    private final Direction[] turnDirections;
    private final Cell start;
    private final Growth growth;

    /** The draft has been found valid, so its numbers fit. */
    Game(GameDraft draft) {
        boardSize = (int) draft.boardSize();
        appleRows = new int[draft.apples().size()];
        appleCols = new int[appleRows.length];
        for (int i = 0; i < appleRows.length; i++) {
            GameDraft.DraftCell apple = draft.apples().get(i);
            appleRows[i] = (int) apple.row();
            appleCols[i] = (int) apple.col();
        }
        turnTimes = new long[draft.turns().size()];
        turnDirections = new Direction[turnTimes.length];
        for (int i = 0; i < turnTimes.length; i++) {
            GameDraft.DraftTurn turn = draft.turns().get(i);
            turnTimes[i] = turn.time();
            turnDirections[i] = requireNonNull(turn.direction());
        }
        start = new Cell((int) draft.start().row(), (int) draft.start().col());
        growth = draft.growth();
    }

    /** A game that starts and grows as in the contest. Throws {@link BadInputException} if it is not valid. */
    public static Game of(int boardSize, List<Cell> apples, List<Turn> turns) {
        return of(boardSize, apples, turns, Cell.TOP_LEFT, Growth.APPLES);
    }

    /** Throws {@link BadInputException} if the game is not valid. */
    public static Game of(int boardSize, List<Cell> apples, List<Turn> turns, Cell start, Growth growth) {
        return GameDraft.of(boardSize, apples, turns, start, growth, Strictness.LENIENT)
                .toGame();
    }

    /** Whether problem 3190 could ask for this game. */
    public boolean isContestGame() {
        return GameDraft.of(boardSize, apples(), turns(), start, growth, Strictness.STRICT)
                .faults()
                .isEmpty();
    }

    public int boardSize() {
        return boardSize;
    }

    /** Distinct, on the board, and none on the start cell; in the order given. */
    public List<Cell> apples() {
        return ListView.of(appleCount(), this::apple);
    }

    public int appleCount() {
        return appleRows.length;
    }

    public Cell apple(int index) {
        return new Cell(appleRows[index], appleCols[index]);
    }

    /** In strictly increasing order of time. */
    public List<Turn> turns() {
        return ListView.of(turnCount(), this::turn);
    }

    public int turnCount() {
        return turnTimes.length;
    }

    public Turn turn(int index) {
        return new Turn(turnTimes[index], turnDirections[index]);
    }

    /** Where the snake stands at second 0, heading east. */
    public Cell start() {
        return start;
    }

    public Growth growth() {
        return growth;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game game
                && boardSize == game.boardSize
                && Arrays.equals(appleRows, game.appleRows)
                && Arrays.equals(appleCols, game.appleCols)
                && Arrays.equals(turnTimes, game.turnTimes)
                && Arrays.equals(turnDirections, game.turnDirections)
                && start.equals(game.start)
                && growth == game.growth;
    }

    @Override
    public int hashCode() {
        return Objects.hash(boardSize, apples(), turns(), start, growth);
    }

    @Override
    public String toString() {
        return "Game[boardSize=%s, apples=%s, turns=%s, start=%s, growth=%s]"
                .formatted(boardSize, apples(), turns(), start, growth);
    }
}
