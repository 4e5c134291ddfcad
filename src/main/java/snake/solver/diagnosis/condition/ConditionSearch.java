package snake.solver.diagnosis.condition;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Ranks conditions by how well they account for the failures, with a penalty for complexity. */
public final class ConditionSearch {
    private static final int MAX_CONDITIONS = 3;
    private static final int RANKING_LENGTH = 120;
    /** A pair of facts is tried only if one of the two is among this many best single facts. */
    private static final int FACTS_PAIRED = 30;
    /** The search starts from this many top conditions, and from as many single facts under which every game fails. */
    private static final int STARTING_CONDITIONS = 2;

    /** A fact loses this much for each failure in which it happens only after the program's game has ended. */
    private static final double PENALTY_PER_LATE_CAUSE = 1;

    private static final int MAX_LATE_CAUSES_COUNTED = 6;

    private static final Comparator<Match> BEST_FIRST =
            comparingDouble(Match::score).reversed();

    /**
     * Holds a condition, the observations in which it holds, and those in which it happens too late to be the cause.
     */
    private record Match(Condition condition, BitSet holds, BitSet late, double score) {}

    private final List<Observation> observations;
    private final BitSet failed;
    private final Likelihood likelihood;
    private final List<Match> facts = new ArrayList<>();
    private final List<Match> ranking;

    /** At least one of the observations must be a failure. */
    public ConditionSearch(List<Observation> observations) {
        this.observations = observations;
        this.failed = where(Observation::failed);
        this.likelihood = new Likelihood(observations.size(), failed.cardinality());
        for (Fact fact : CandidateFacts.of(observations)) {
            BitSet holds = where(each -> fact.holdsIn(each.game()));
            if (holds.intersects(failed)) {
                BitSet late = where(each -> each.failed() && !fact.negative() && !fact.holdsIn(each.played()));
                late.and(holds);
                facts.add(new Match(Condition.of(fact), holds, late, 0));
            }
        }
        this.ranking = rank(new BitSet());
    }

    /** Ranks the conditions that could be added to {@code others}, the best first. */
    public List<ScoredCondition> ranking(List<Condition> others) {
        List<Match> matches = others.isEmpty() ? ranking : rank(whereAnyHolds(others));
        return matches.stream()
                .map(match -> new ScoredCondition(match.condition(), match.score()))
                .toList();
    }

    /** Returns the set of conditions that together best account for the failures, the simplest first. */
    public List<Condition> bestCover() {
        Stream<Match> surest = facts.stream()
                .filter(fact -> without(fact.holds(), failed).isEmpty())
                .sorted(comparingDouble(
                        fact -> fact.condition().complexity() - fact.holds().cardinality()));
        return Stream.concat(ranking.stream().limit(STARTING_CONDITIONS), surest.limit(STARTING_CONDITIONS))
                .map(start -> extend(List.of(start.condition())))
                .max(comparingDouble(this::score))
                .orElse(List.of())
                .stream()
                .sorted(comparingDouble(Condition::complexity))
                .toList();
    }

    /** Returns by how much these conditions outscore the assumption that all games are equally likely to fail. */
    public double advantage(List<Condition> cover) {
        BitSet inside = whereAnyHolds(cover);
        return likelihood.of(inside.cardinality(), both(inside, failed).cardinality())
                - complexity(cover)
                - likelihood.of(observations.size(), failed.cardinality());
    }

    private static double complexity(List<Condition> cover) {
        return cover.stream().mapToDouble(Condition::complexity).sum();
    }

    private double score(List<Condition> cover) {
        BitSet late = where(each -> each.failed()
                && cover.stream().anyMatch(condition -> condition.holdsIn(each.game()))
                && cover.stream().noneMatch(condition -> condition.hasHappenedIn(each.played())));
        return fit(whereAnyHolds(cover), late) - complexity(cover);
    }

    private List<Condition> extend(List<Condition> cover) {
        BitSet covered = whereAnyHolds(cover);
        if (cover.size() == MAX_CONDITIONS || both(covered, failed).equals(failed)) {
            return cover;
        }
        List<Match> additions = rank(covered);
        if (additions.isEmpty()) {
            return cover;
        }
        List<Condition> longer = new ArrayList<>(cover);
        longer.add(additions.get(0).condition());
        List<Condition> extended = extend(longer);
        return advantage(extended) > advantage(cover) ? extended : cover;
    }

    /** Ranks the conditions that hold in at least one failure which is not yet covered. */
    private List<Match> rank(BitSet covered) {
        BitSet open = without(failed, covered);
        List<Match> singles = facts.stream()
                .filter(fact -> fact.holds().intersects(open))
                .map(fact -> scored(fact.condition(), fact.holds(), fact.late(), covered))
                .sorted(BEST_FIRST)
                .toList();
        List<Match> all = new ArrayList<>(singles);
        Set<BitSet> paired = new HashSet<>();
        for (int i = 0; i < singles.size() && paired.size() < FACTS_PAIRED; i++) {
            Match first = singles.get(i);
            if (paired.add(first.holds())) {
                singles.subList(i + 1, singles.size()).forEach(second -> addPair(first, second, covered, open, all));
            }
        }
        return all.stream()
                .filter(match -> match.score() > Double.NEGATIVE_INFINITY)
                .sorted(BEST_FIRST)
                .limit(RANKING_LENGTH)
                .toList();
    }

    /** Adds the pair of two facts to the matches, unless it says no more than the better fact does alone. */
    private void addPair(Match better, Match worse, BitSet covered, BitSet open, List<Match> matches) {
        Fact one = better.condition().facts().get(0);
        Fact other = worse.condition().facts().get(0);
        if (one.standsAlone() || other.standsAlone() || (one.negative() && other.negative())) {
            return;
        }
        BitSet holds = both(better.holds(), worse.holds());
        if (holds.equals(better.holds()) || !holds.intersects(open)) {
            return;
        }
        Condition condition = one.negative() ? Condition.of(other, one) : Condition.of(one, other);
        Match pair = scored(condition, holds, both(either(better.late(), worse.late()), holds), covered);
        if (pair.score() > better.score() - 2) {
            matches.add(pair);
        }
    }

    private Match scored(Condition condition, BitSet holds, BitSet late, BitSet covered) {
        double fit = fit(either(holds, covered), without(late, covered));
        return new Match(condition, holds, late, fit - condition.complexity());
    }

    private double fit(BitSet inside, BitSet late) {
        return likelihood.tempered(inside.cardinality(), both(inside, failed).cardinality())
                - PENALTY_PER_LATE_CAUSE * Math.min(late.cardinality(), MAX_LATE_CAUSES_COUNTED);
    }

    private BitSet whereAnyHolds(List<Condition> conditions) {
        return where(each -> conditions.stream().anyMatch(condition -> condition.holdsIn(each.game())));
    }

    private BitSet where(Predicate<Observation> test) {
        BitSet indexes = new BitSet(observations.size());
        for (int i = 0; i < observations.size(); i++) {
            if (test.test(observations.get(i))) {
                indexes.set(i);
            }
        }
        return indexes;
    }

    private static BitSet both(BitSet one, BitSet other) {
        BitSet result = (BitSet) one.clone();
        result.and(other);
        return result;
    }

    private static BitSet without(BitSet one, BitSet other) {
        BitSet result = (BitSet) one.clone();
        result.andNot(other);
        return result;
    }

    private static BitSet either(BitSet one, BitSet other) {
        BitSet result = (BitSet) one.clone();
        result.or(other);
        return result;
    }
}
