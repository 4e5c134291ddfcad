package snake.check;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mistake, or a pair, that reproduces every number that a solution printed.
 *
 * @param mistakes the mistakes' ids
 * @param firstWrongSecond where the mistaken game of the counterexample leaves the right one; null if only the printed
 *     number differs
 */
public record Explanation(List<String> mistakes, @Nullable Long firstWrongSecond) {}
