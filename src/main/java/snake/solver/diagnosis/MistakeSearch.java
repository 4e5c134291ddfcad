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
 * Finds the known mistakes that give a program's answers, by playing the same games with each mistake.
 *
 * <p>Nearly every mistake is refuted by the first game tried, because wrong answers come first, and a game that has
 * refuted one mistake moves to the front. A fixed allowance of work bounds the search when answers are crafted so that
 * many mistakes fit many long games.
 */
final class MistakeSearch {
    /** The search may play this many seconds: about twice the largest request, of 1,100 games of 10,000 seconds. */
    static final long ALLOWANCE = 25_000_000;

    /** Setting up a game counts as this many seconds for each row and each apple. */
    private static final int SETUP_PER_LINE = 2;
    /** A pair needs this many wrong answers, because among so many pairs some would fit fewer by chance. */
    private static final int WRONG_NUMBERS_FOR_A_PAIR = 3;

    private final List<GradedAttempt> answered = new ArrayList<>();
    /** Crashes on long games are left out, because a full stack or array is their likelier cause. */
    private final List<GradedAttempt> crashes = new ArrayList<>();

    private final long wrongNumbers;
    private long allowance;
    private boolean cutShort;

    /** The attempts must be distinct, with the most informative first. */
    MistakeSearch(List<GradedAttempt> attempts, long allowance) {
        for (GradedAttempt attempt : attempts) {
            if (!attempt.crashed()) {
                answered.add(attempt);
            } else if (!attempt.isLongGame()) {
                crashes.add(attempt);
            }
        }
        this.wrongNumbers =
                answered.stream().filter(attempt -> !attempt.passed()).count();
        this.allowance = allowance;
    }

    /** Returns the single mistakes that fit or, if none does, the pairs that fit. */
    List<MistakenPlayer> matches() {
        List<MistakenPlayer> singles = matching(Hypothesis.SINGLES);
        boolean tryPairs = singles.isEmpty() && wrongNumbers >= WRONG_NUMBERS_FOR_A_PAIR;
        return tryPairs ? matching(Hypothesis.PAIRS) : singles;
    }

    /** Returns whether the allowance ran out, so that some mistakes were never tried. */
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
            // A crash says little about its cause, so if all failures are crashes, the mistake must predict each one.
            return !crashes.isEmpty()
                    && player.mayGiveNoAnswer()
                    && reproducesAll(player, crashes)
                    && reproducesAll(player, answered);
        }
        return reproducesAll(player, answered) && 2 * crashesInsteadOfWrongNumbers(player) <= wrongNumbers;
    }

    /** Counts the crashes for which the mistake predicts a wrong answer instead. Many of them rule the mistake out. */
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
