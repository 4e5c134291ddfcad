package snake.game;

import static snake.game.Fault.NO_LINE;

import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * What a reader knows of a game besides its values.
 *
 * @param strictness the rules that it was asked to hold the game to
 * @param pointer where the game lies in its request, such as {@code /games/3} in a batch
 * @param faults what it could not read, in the order found
 */
public record Reading(Strictness strictness, String pointer, List<Fault> faults, Lines lines) {

    /** The line on which each value stood. Those of apples and turns are looked up by index. */
    public record Lines(
            int boardSize,
            int apples,
            int turns,
            int startRow,
            int startCol,
            int growth,
            IntUnaryOperator appleRow,
            IntUnaryOperator appleCol,
            IntUnaryOperator turnTime) {

        private static final Lines NONE = new Lines(
                NO_LINE,
                NO_LINE,
                NO_LINE,
                NO_LINE,
                NO_LINE,
                NO_LINE,
                index -> NO_LINE,
                index -> NO_LINE,
                index -> NO_LINE);
    }

    /** For a game that was made in code. */
    public static Reading withoutText(Strictness strictness) {
        return new Reading(strictness, "", List.of(), Lines.NONE);
    }
}
