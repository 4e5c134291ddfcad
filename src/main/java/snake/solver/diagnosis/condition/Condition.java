package snake.solver.diagnosis.condition;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;

/** Facts that all hold: one, two, or none for a program that fails nearly everywhere. */
public record Condition(List<Fact> facts) {
    public static final Condition ALWAYS = new Condition(List.of());

    /** Among some hundred facts, one in e^5 fits a few answers by chance. */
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

    /** See {@link Fact#complexity}. */
    public double complexity() {
        double sum = 0;
        for (Fact fact : facts) {
            sum += COMPLEXITY_PER_FACT + fact.complexity();
        }
        return sum;
    }

    /** Null if it does not hold in this game, or depends on nothing that happens in it. */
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

    /** Whether the facts that are not negative hold. Once they do, they do for the rest of a game. */
    boolean hasHappenedIn(GameProfile game) {
        return facts.stream().allMatch(fact -> fact.negative() || fact.holdsIn(game));
    }

    /** Whether both differ only in a threshold's number. */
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
