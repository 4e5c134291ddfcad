package snake.solver.diagnosis.probe;

import java.util.Comparator;
import snake.core.game.Game;

/** Orders games by size. The smaller game has the shorter text or, if the lengths are equal, the smaller numbers. */
public final class GameSize {
    public static final Comparator<Game> SMALLEST_FIRST =
            Comparator.comparingInt(GameSize::textLength).thenComparingLong(GameSize::sumOfNumbers);

    private GameSize() {}

    /** Returns the length of the game's contest text, without writing the text. */
    static int textLength(Game game) {
        int length = width(game.boardSize()) + width(game.appleCount()) + width(game.turnCount());
        for (int i = 0; i < game.appleCount(); i++) {
            length += width(game.apple(i).row()) + width(game.apple(i).col());
        }
        for (int i = 0; i < game.turnCount(); i++) {
            length += width(game.turn(i).time()) + "D\n".length();
        }
        return length;
    }

    /**
     * Returns the size as one number: the text's length, plus a fraction that grows with the sum of the game's numbers.
     */
    static double weight(Game game) {
        return textLength(game) + Math.log((double) sumOfNumbers(game)) / Math.log(1e7);
    }

    private static long sumOfNumbers(Game game) {
        long sum = game.boardSize();
        for (int i = 0; i < game.appleCount(); i++) {
            sum += game.apple(i).row() + game.apple(i).col();
        }
        for (int i = 0; i < game.turnCount(); i++) {
            sum += game.turn(i).time();
        }
        return sum;
    }

    /** Counts a number's digits, plus the space or line end after them. */
    private static int width(long number) {
        return number < 10 ? 2 : 1 + width(number / 10);
    }
}
