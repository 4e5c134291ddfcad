package snake.solver.diagnosis.mistake;

import java.util.ArrayList;
import java.util.List;
import snake.solver.diagnosis.mistake.Mistake.Variant;

/** A hypothesis is one mistake or a pair of mistakes, with a player for each way in which people write it. */
public record Hypothesis(List<String> mistakes, List<MistakenPlayer> variants) {
    public static final List<Hypothesis> SINGLES = Catalogue.MISTAKES.stream()
            .map(mistake -> of(List.of(mistake.id()), mistake.variants()))
            .toList();

    public static final List<Hypothesis> PAIRS = pairs(Catalogue.MISTAKES);

    /** Returns whether other bugs often give most of the same answers. */
    public boolean isEasilyImitated() {
        return mistakes.stream().anyMatch(Catalogue.EASILY_IMITATED::contains);
    }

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
                mistakes,
                variants.stream()
                        .map(variant -> new MistakenPlayer(mistakes, variant))
                        .toList());
    }
}
