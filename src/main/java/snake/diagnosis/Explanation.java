package snake.diagnosis;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mistake, or a pair, that reproduces every number that a solution printed.
 *
 * @param mistakes the mistakes' ids
 * @param firstWrongSecond where the mistaken game of the counterexample leaves the right one; null if only the printed
 *     number differs, or if the mistake does not account for the counterexample
 * @param steps the mistaken game from that second on; empty without it, and for all but the first few explanations
 */
public record Explanation(List<String> mistakes, @Nullable Long firstWrongSecond, List<MistakenStep> steps) {}
