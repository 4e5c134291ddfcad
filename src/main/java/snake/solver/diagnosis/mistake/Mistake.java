package snake.solver.diagnosis.mistake;

import java.util.List;
import java.util.function.Consumer;

/**
 * A mistake is one rule of the game that people get wrong.
 *
 * @param topic the part of the rules that it concerns; mistakes on one topic contradict each other and are never paired
 * @param variants the ways in which people write it, each as the switches that it sets
 */
record Mistake(String id, String topic, List<Variant> variants) {
    /** A mistake gets this topic if it hides all others, or has so many variants that its pairs would fit by chance. */
    static final String NEVER_PAIRED = "none";

    interface Variant extends Consumer<BugSwitches> {
        /** Returns this variant with one more change. */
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
