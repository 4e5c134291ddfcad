package snake.solver.diagnosis.condition;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;

/** A condition is a list of facts that must all hold. It has one or two, or none if a program fails nearly always. */
public record Condition(List<Fact> facts) {
    public static final Condition ALWAYS = new Condition(List.of());

    /**
     * Each fact lowers a score by this much. About e^5 facts are tried, so one may well fit a few answers by chance.
     */
    private static final double COMPLEXITY_PER_FACT = 5;

    static Condition of(Fact... facts) {
        return new Condition(List.of(facts));
    }

    public boolean holdsIn(GameProfile game) {
        for (Fact fact : facts) {
            if (!fact.holdsIn(game)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the summed cost of the facts, in the unit of {@link Fact#complexity}. */
    public double complexity() {
        double sum = 0;
        for (Fact fact : facts) {
            sum += COMPLEXITY_PER_FACT + fact.complexity();
        }
        return sum;
    }

    /**
     * Returns the second in which the condition first holds, or null if it never does or depends on the input alone.
     */
    public @Nullable Long firstSecondIn(Game game) {
        GameProfile whole = GameProfile.of(game);
        if (!holdsIn(whole)) {
            return null;
        }
        long low = 0;
        long high = whole.get(Measure.SECONDS);
        while (low < high) {
            long middle = (low + high) / 2;
            if (hasHappenedIn(GameProfile.until(game, middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low == 0 ? null : low;
    }

    /** Returns whether all the positive facts hold. Once they do, they hold for the rest of the game. */
    boolean hasHappenedIn(GameProfile game) {
        return facts.stream().allMatch(fact -> fact.negative() || fact.holdsIn(game));
    }

    /** Returns whether the two conditions differ at most in the numbers of their thresholds. */
    public boolean hasSameSubjectAs(Condition other) {
        return subjects().equals(other.subjects());
    }

    private List<Fact> subjects() {
        return facts.stream()
                .map(fact -> fact instanceof Fact.Threshold threshold
                        ? new Fact.Threshold(threshold.measure(), threshold.scale(), 0, threshold.negative())
                        : fact)
                .toList();
    }
}
