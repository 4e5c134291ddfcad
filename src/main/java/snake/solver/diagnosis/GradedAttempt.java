package snake.solver.diagnosis;

import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snake.core.engine.Engine;
import snake.core.game.Game;
import snake.solver.diagnosis.mistake.MistakenPlayer;
import snake.solver.diagnosis.probe.GameSize;
import snake.solver.testcase.TestCase;

/** Pairs an attempt with the right answer, which is {@code endTime}. */
public record GradedAttempt(
        String input, Game game, long endTime, @Nullable Long answer) {
    /** Sorts wrong answers first, then crashes, then passes, and the smallest game first within each group. */
    static final Comparator<GradedAttempt> MOST_TELLING_FIRST = Comparator.comparing(GradedAttempt::passed)
            .thenComparing(GradedAttempt::crashed)
            .thenComparing(GradedAttempt::game, GameSize.SMALLEST_FIRST);

    public static GradedAttempt of(Attempt attempt) {
        long endTime = Engine.play(attempt.game()).endTime();
        return new GradedAttempt(attempt.input(), attempt.game(), endTime, attempt.answer());
    }

    public boolean passed() {
        return answer != null && answer == endTime;
    }

    public boolean crashed() {
        return answer == null;
    }

    boolean isReproducedBy(MistakenPlayer player) {
        return Objects.equals(player.answerTo(game), answer);
    }

    boolean isLongGame() {
        return endTime >= TestCase.LONG_GAME_SECONDS;
    }
}
