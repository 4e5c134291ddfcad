package snake.diagnosis;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import snake.engine.Engine;
import snake.game.Game;

/** An attempt beside the right answer. */
public record GradedAttempt(
        String input, Game game, long endTime, @Nullable Long answer) {
    /** Wrong numbers, then crashes, then passes, and the smallest game first within each. */
    static final Comparator<GradedAttempt> MOST_TELLING_FIRST = Comparator.comparing(GradedAttempt::passed)
            .thenComparing(GradedAttempt::crashed)
            .thenComparing(GradedAttempt::game, GameSize.SMALLEST_FIRST);

    static final long LONG_GAME_SECONDS = 200;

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

    /** Whether the game is long enough to exhaust a stack or to fill an array. */
    boolean isLongGame() {
        return endTime >= LONG_GAME_SECONDS;
    }
}
