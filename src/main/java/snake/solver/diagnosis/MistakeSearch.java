package snake.solver.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snake.solver.diagnosis.mistake.Hypothesis;
import snake.solver.diagnosis.mistake.MistakenGame;
import snake.solver.diagnosis.mistake.MistakenPlayer;

/**
 * Finds the known mistakes that give a program's answers, by playing the same games with each.
 *
 * <p>Nearly all fail on the first game tried, because wrong numbers come first, and a game that has refuted one moves to
 * the front for the next. Answers crafted so that many mistakes fit many long games meet a fixed allowance.
 */
final class MistakeSearch {
    /** In seconds played: about twice the largest request, 1,100 games of 10,000 seconds. */
    static final long ALLOWANCE = 25_000_000;

    /** Setting up a game counts as this many seconds for each row and each apple. */
    private static final int SETUP_PER_LINE = 2;
    /** There are so many pairs that some fit fewer by chance. */
    private static final int WRONG_NUMBERS_FOR_A_PAIR = 3;

    private final List<GradedAttempt> numbers = new ArrayList<>();
    /** Without those on long games, where a full stack or array is the likelier cause. */
    private final List<GradedAttempt> crashes = new ArrayList<>();

    private final long wrongNumbers;
    private long allowance;
    private boolean cutShort;

    /** The attempts are distinct, and the most telling come first. */
    MistakeSearch(List<GradedAttempt> attempts, long allowance) {
        for (GradedAttempt attempt : attempts) {
            if (!attempt.crashed()) {
                numbers.add(attempt);
            } else if (!attempt.isLongGame()) {
                crashes.add(attempt);
            }
        }
        this.wrongNumbers =
                numbers.stream().filter(attempt -> !attempt.passed()).count();
        this.allowance = allowance;
    }

    /** The single mistakes that fit, or if none does, the pairs. */
    List<MistakenPlayer> matches() {
        List<MistakenPlayer> singles = matching(Hypothesis.SINGLES);
        boolean tryPairs = singles.isEmpty() && wrongNumbers >= WRONG_NUMBERS_FOR_A_PAIR;
        return tryPairs ? matching(Hypothesis.PAIRS) : singles;
    }

    /** Whether some mistakes were turned down untried. */
    boolean wasCutShort() {
        return cutShort;
    }

    private List<MistakenPlayer> matching(List<Hypothesis> hypotheses) {
        List<MistakenPlayer> matches = new ArrayList<>();
        for (Hypothesis hypothesis : hypotheses) {
            hypothesis.variants().stream().filter(this::fits).findFirst().ifPresent(matches::add);
        }
        return matches;
    }

    private boolean fits(MistakenPlayer player) {
        if (allowance <= 0) {
            cutShort = true;
            return false;
        }
        if (wrongNumbers == 0) {
            // A crash says little about its cause, so where crashes are all there is, each must be predicted.
            return !crashes.isEmpty()
                    && player.mayGiveNoAnswer()
                    && reproducesAll(player, crashes)
                    && reproducesAll(player, numbers);
        }
        return reproducesAll(player, numbers) && 2 * crashesInsteadOfWrongNumbers(player) <= wrongNumbers;
    }

    /** A crash may have a cause of its own, but a mistake whose wrong numbers often turn out as crashes is not it. */
    private long crashesInsteadOfWrongNumbers(MistakenPlayer player) {
        return crashes.stream()
                .filter(attempt -> {
                    Long predicted = predict(player, attempt);
                    return predicted != null && predicted != attempt.endTime();
                })
                .count();
    }

    private boolean reproducesAll(MistakenPlayer player, List<GradedAttempt> attempts) {
        for (int i = 0; i < attempts.size(); i++) {
            GradedAttempt attempt = attempts.get(i);
            if (!Objects.equals(predict(player, attempt), attempt.answer())) {
                Collections.rotate(attempts.subList(0, i + 1), 1);
                return false;
            }
        }
        return true;
    }

    private @Nullable Long predict(MistakenPlayer player, GradedAttempt attempt) {
        MistakenGame game = player.start(attempt.game());
        Long answer = game.answer();
        long lines = (long) attempt.game().boardSize() + attempt.game().appleCount();
        allowance -= game.secondsPlayed() + SETUP_PER_LINE * lines;
        return answer;
    }
}
