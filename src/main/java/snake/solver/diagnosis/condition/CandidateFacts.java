package snake.solver.diagnosis.condition;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import snake.solver.diagnosis.condition.Fact.Occurrence;
import snake.solver.diagnosis.condition.Fact.Scale;
import snake.solver.diagnosis.condition.Fact.Threshold;

/** Lists the facts worth trying as conditions: every feature, and each threshold between a failure and a pass. */
final class CandidateFacts {
    /** Only this many of a measure's lowest thresholds are kept, and as many of its highest. */
    private static final int KEPT_AT_EACH_END = 10;
    /** A lower threshold would only repeat a feature, such as "an apple is eaten". */
    private static final int MIN_BOUND = 2;

    private CandidateFacts() {}

    static List<Fact> of(List<Observation> observations) {
        Set<Fact> facts = new LinkedHashSet<>();
        for (Feature feature : Feature.values()) {
            for (Phase phase : feature.phases()) {
                facts.add(new Occurrence(feature, phase, false));
                facts.add(new Occurrence(feature, phase, true));
            }
        }
        for (Measure measure : Measure.values()) {
            if (measure.comparedWithBoard) {
                for (int offset = 2; offset >= 0; offset--) {
                    facts.add(new Threshold(measure, Scale.SIDE, offset, false));
                    facts.add(new Threshold(measure, Scale.AREA, offset, false));
                    facts.add(new Threshold(measure, Scale.SIDE, offset, true));
                }
            }
            facts.addAll(thresholds(measure, observations));
        }
        return List.copyOf(facts);
    }

    /**
     * Returns the thresholds for one measure. Any threshold between a failure's value and the nearest passing value
     * fits. The failure's own value comes first because it is known to fail. The halfway value is added as a rival, so
     * that a game which tells the two apart halves the gap.
     */
    private static List<Fact> thresholds(Measure measure, List<Observation> observations) {
        BitSet seen = new BitSet();
        BitSet failing = new BitSet();
        BitSet passing = new BitSet();
        for (Observation observation : observations) {
            int value = observation.game().get(measure);
            seen.set(value);
            (observation.failed() ? failing : passing).set(value);
        }
        List<Threshold> thresholds = new ArrayList<>();
        failing.stream().forEach(value -> {
            int below = seen.previousSetBit(value - 1);
            int above = seen.nextSetBit(value + 1);
            if (below < 0 || passing.get(below)) {
                thresholds.add(new Threshold(measure, Scale.NONE, value, false));
                thresholds.add(new Threshold(measure, Scale.NONE, (below + value + 1) / 2, false));
            }
            if (above >= 0 && passing.get(above)) {
                thresholds.add(new Threshold(measure, Scale.NONE, value, true));
            }
        });
        thresholds.removeIf(threshold -> threshold.offset() < MIN_BOUND);
        if (thresholds.size() > 2 * KEPT_AT_EACH_END) {
            thresholds
                    .subList(KEPT_AT_EACH_END, thresholds.size() - KEPT_AT_EACH_END)
                    .clear();
        }
        return List.copyOf(thresholds);
    }
}
