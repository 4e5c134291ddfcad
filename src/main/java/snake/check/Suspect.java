package snake.check;

import java.util.ArrayList;
import java.util.List;
import snake.check.Mistake.Variant;

/** A mistake or a pair, with the rules of each way to write it. */
record Suspect(List<String> mistakes, List<Rules> variants) {
    static final List<Suspect> SINGLES = Catalogue.MISTAKES.stream()
            .map(mistake -> of(List.of(mistake.id()), mistake.variants()))
            .toList();

    static final List<Suspect> PAIRS = pairs(Catalogue.MISTAKES);

    private static List<Suspect> pairs(List<Mistake> mistakes) {
        List<Suspect> pairs = new ArrayList<>();
        for (int i = 0; i < mistakes.size(); i++) {
            Mistake first = mistakes.get(i);
            for (Mistake second : mistakes.subList(i + 1, mistakes.size())) {
                if (!first.topic().equals(second.topic())) {
                    List<Variant> both = first.variants().stream()
                            .flatMap(variant -> second.variants().stream().map(variant::and))
                            .toList();
                    pairs.add(of(List.of(first.id(), second.id()), both));
                }
            }
        }
        return List.copyOf(pairs);
    }

    private static Suspect of(List<String> mistakes, List<Variant> variants) {
        return new Suspect(mistakes, variants.stream().map(Suspect::rulesOf).toList());
    }

    private static Rules rulesOf(Variant variant) {
        Rules rules = new Rules();
        variant.accept(rules);
        return rules;
    }
}
