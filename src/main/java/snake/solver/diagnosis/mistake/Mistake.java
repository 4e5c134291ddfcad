package snake.solver.diagnosis.mistake;

import java.util.List;
import java.util.function.Consumer;

/**
 * One rule that people get wrong.
 *
 * @param topic mistakes on one topic contradict each other, and are never paired
 * @param variants the ways in which people write it, each as the switches that it sets
 */
record Mistake(String id, String topic, List<Variant> variants) {
    /** The topic of a mistake that hides all others, or has so many variants that its pairs would fit by chance. */
    static final String NEVER_PAIRED = "none";

    interface Variant extends Consumer<BugSwitches> {
        /** This variant with one more change. */
        default Variant and(Variant other) {
            return bugs -> {
                accept(bugs);
                other.accept(bugs);
            };
        }
    }

    boolean pairsWith(Mistake other) {
        return !topic.equals(other.topic) && !topic.equals(NEVER_PAIRED) && !other.topic.equals(NEVER_PAIRED);
    }

    static Mistake of(String id, String topic, Variant... variants) {
        return new Mistake(id, topic, List.of(variants));
    }
}
