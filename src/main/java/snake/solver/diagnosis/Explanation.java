package snake.solver.diagnosis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.core.engine.Engine;
import snake.core.game.Game;
import snake.solver.diagnosis.mistake.MistakenPlayer;
import snake.solver.diagnosis.mistake.MistakenStep;

/**
 * An explanation is one mistake, or a pair of mistakes, that reproduces every number that a solution printed.
 *
 * @param mistakes the mistakes' ids
 * @param firstWrongSecond the second in which the mistaken play of the counterexample first differs from the right
 *     play; null if only the printed number differs, or if the mistake does not account for the counterexample
 * @param steps the mistaken game from that second on; empty if there is no such second, and for all but the first few
 *     explanations
 */
public record Explanation(List<String> mistakes, @Nullable Long firstWrongSecond, List<MistakenStep> steps) {
    private static final int MAX_STEPS = 30;

    static Explanation of(MistakenPlayer player, GradedAttempt counterexample, boolean withSteps) {
        Game game = counterexample.game();
        Long second =
                counterexample.isReproducedBy(player) ? player.start(game).firstWrongSecond(Engine.play(game)) : null;
        return new Explanation(
                player.mistakes(),
                second,
                second != null && withSteps ? player.start(game).steps(second, MAX_STEPS) : List.of());
    }
}
