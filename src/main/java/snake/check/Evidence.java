package snake.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A solution's answers, against which mistaken rules are tried.
 *
 * <p>Nearly all rules fail on the first game tried, because wrong numbers come first, and a game that has refuted one
 * moves to the front for the next. Answers crafted so that many rules fit many long games meet a fixed allowance.
 */
final class Evidence {
    /** In seconds played: about five times the largest request, 1,100 games of 10,000 seconds. */
    static final long ALLOWANCE = 60_000_000;

    /** Setting up a game counts as this many seconds for each row and each apple. */
    private static final int SETUP_PER_LINE = 2;

    private final List<GradedAttempt> numbers = new ArrayList<>();
    private final List<GradedAttempt> crashes = new ArrayList<>();
    private final boolean hasWrongNumber;
    private long allowance;
    private boolean cutShort;

    Evidence(List<GradedAttempt> attempts, long allowance) {
        attempts.stream()
                .distinct()
                .sorted(GradedAttempt.MOST_TELLING_FIRST)
                .forEach(attempt -> (attempt.crashed() ? crashes : numbers).add(attempt));
        this.hasWrongNumber = numbers.stream().anyMatch(attempt -> !attempt.passed());
        this.allowance = allowance;
    }

    /** Whether these rules reproduce every number and account for a failure. */
    boolean fits(Rules rules) {
        if (allowance <= 0) {
            cutShort = true;
            return false;
        }
        if (numbers.isEmpty()) {
            // Nothing else could speak against the rules, and a program that does not compile would fit them all.
            return reproducesAll(rules, crashes);
        }
        return (hasWrongNumber || predictsACrash(rules)) && reproducesAll(rules, numbers);
    }

    /**
     * Whether rules that fit also carry weight. A crash says little about its cause, so where crashes are all there is,
     * the rules must predict each one that a long game does not excuse.
     */
    boolean bearsOut(Rules rules) {
        return hasWrongNumber
                || crashes.stream().allMatch(attempt -> attempt.isLongGame() || predict(rules, attempt) == null);
    }

    /** Whether some rules were turned down untried. */
    boolean wasCutShort() {
        return cutShort;
    }

    private boolean predictsACrash(Rules rules) {
        return rules.mayGiveNoAnswer() && crashes.stream().anyMatch(attempt -> predict(rules, attempt) == null);
    }

    private boolean reproducesAll(Rules rules, List<GradedAttempt> attempts) {
        for (int i = 0; i < attempts.size(); i++) {
            GradedAttempt attempt = attempts.get(i);
            if (!Objects.equals(predict(rules, attempt), attempt.answer())) {
                Collections.rotate(attempts.subList(0, i + 1), 1);
                return false;
            }
        }
        return true;
    }

    private @Nullable Long predict(Rules rules, GradedAttempt attempt) {
        MistakenGame game = new MistakenGame(attempt.game(), rules);
        Long answer = game.answer();
        long lines = (long) attempt.game().boardSize() + attempt.game().appleCount();
        allowance -= game.secondsPlayed() + SETUP_PER_LINE * lines;
        return answer;
    }
}
