package snake.check;

import java.util.List;
import java.util.function.Consumer;

/**
 * One rule that people get wrong.
 *
 * @param topic mistakes on one topic contradict each other, and are never paired
 * @param variants the ways in which people write it, each as a change to the right rules
 */
record Mistake(String id, String topic, List<Variant> variants) {
    interface Variant extends Consumer<Rules> {
        /** This variant with one more change. */
        default Variant and(Variant other) {
            return rules -> {
                accept(rules);
                other.accept(rules);
            };
        }
    }

    static Mistake of(String id, String topic, Variant... variants) {
        return new Mistake(id, topic, List.of(variants));
    }
}
