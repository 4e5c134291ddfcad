package snake.diagnosis;

import java.util.ArrayList;
import java.util.List;
import snake.diagnosis.Mistake.Variant;

/** A mistake or a pair, with the switches of each way to write it. */
record Hypothesis(List<String> mistakes, List<BugSwitches> variants) {
    static final List<Hypothesis> SINGLES = Catalogue.MISTAKES.stream()
            .map(mistake -> of(List.of(mistake.id()), mistake.variants()))
            .toList();

    static final List<Hypothesis> PAIRS = pairs(Catalogue.MISTAKES);

    private static List<Hypothesis> pairs(List<Mistake> mistakes) {
        List<Hypothesis> pairs = new ArrayList<>();
        for (int i = 0; i < mistakes.size(); i++) {
            Mistake first = mistakes.get(i);
            for (Mistake second : mistakes.subList(i + 1, mistakes.size())) {
                if (first.pairsWith(second)) {
                    List<Variant> both = first.variants().stream()
                            .flatMap(variant -> second.variants().stream().map(variant::and))
                            .toList();
                    pairs.add(of(List.of(first.id(), second.id()), both));
                }
            }
        }
        return List.copyOf(pairs);
    }

    private static Hypothesis of(List<String> mistakes, List<Variant> variants) {
        return new Hypothesis(
                mistakes, variants.stream().map(Hypothesis::switchesOf).toList());
    }

    private static BugSwitches switchesOf(Variant variant) {
        BugSwitches bugs = new BugSwitches();
        variant.accept(bugs);
        return bugs;
    }
}
