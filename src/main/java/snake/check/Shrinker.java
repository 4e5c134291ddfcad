package snake.check;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import snake.format.ContestText;
import snake.game.Game;
import snake.game.Turn;

/** Makes a failing game smaller, step by step, for as long as it keeps failing. */
public final class Shrinker {
    /** Every step goes down in this order, so shrinking ends. */
    private static final Comparator<Game> SIZE = Comparator.<Game>comparingInt(
                    game -> ContestText.of(game).length())
            .thenComparingLong(Shrinker::sumOfNumbers);

    private Shrinker() {}

    /**
     * The smallest failing game found, which is {@code game} itself if no smaller one fails.
     *
     * @param fails asked at most once about each game, and only about games within the contest's limits
     * @param mayGoOn asked before each try, as a try may be slow
     */
    public static Game shrink(Game game, Predicate<Game> fails, BooleanSupplier mayGoOn) {
        Set<Game> tried = new HashSet<>();
        Game smallest = game;
        Iterator<Game> candidates = SmallerGames.of(smallest).iterator();
        while (candidates.hasNext() && mayGoOn.getAsBoolean()) {
            Game candidate = candidates.next();
            if (SIZE.compare(candidate, smallest) < 0 && tried.add(candidate) && fails.test(candidate)) {
                smallest = candidate;
                candidates = SmallerGames.of(smallest).iterator();
            }
        }
        return smallest;
    }

    private static long sumOfNumbers(Game game) {
        return game.boardSize()
                + game.apples().stream()
                        .mapToLong(apple -> (long) apple.row() + apple.col())
                        .sum()
                + game.turns().stream().mapToLong(Turn::time).sum();
    }
}
