package snake.diagnosis;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snake.engine.Engine;
import snake.game.Game;

/** A mistake or a pair, in the variant that reproduces a program's answers. */
record MatchedMistake(List<String> mistakes, BugSwitches bugs) {
    private static final int MOST_STEPS = 30;

    /** Null for a crash. */
    @Nullable
    Long answerTo(Game game) {
        return new MistakenGame(game, bugs).answer();
    }

    /** What a program with this mistake would do. */
    GradedAttempt attempt(ProfiledGame game) {
        return new GradedAttempt("", game.game(), game.endTime(), answerTo(game.game()));
    }

    boolean fails(ProfiledGame game) {
        return !attempt(game).passed();
    }

    boolean reproduces(GradedAttempt attempt) {
        return Objects.equals(answerTo(attempt.game()), attempt.answer());
    }

    Explanation explain(GradedAttempt counterexample, boolean withSteps) {
        Game game = counterexample.game();
        Long second =
                reproduces(counterexample) ? new MistakenGame(game, bugs).firstWrongSecond(Engine.play(game)) : null;
        return new Explanation(
                mistakes,
                second,
                second != null && withSteps ? new MistakenGame(game, bugs).steps(second, MOST_STEPS) : List.of());
    }
}
