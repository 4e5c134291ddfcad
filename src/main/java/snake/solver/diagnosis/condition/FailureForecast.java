package snake.solver.diagnosis.condition;

import java.util.List;

/** Estimates the chance that a program fails a game. The best conditions vote, weighted by their scores. */
public final class FailureForecast {
    private static final int VOTERS = 60;

    private record Voter(Condition condition, double weight, double rateInside, double rateOutside) {}

    private final List<Voter> voters;

    public FailureForecast(List<Observation> observations) {
        List<ScoredCondition> ranking = new ConditionSearch(observations).ranking(List.of());
        this.voters = ranking.stream()
                .limit(VOTERS)
                .map(each -> new Voter(
                        each.condition(),
                        Math.exp(each.score() - ranking.get(0).score()),
                        rate(each.condition(), true, observations),
                        rate(each.condition(), false, observations)))
                .toList();
    }

    public double chanceOfFailing(GameProfile game) {
        double chance = 0;
        double weights = Double.MIN_NORMAL;
        for (Voter voter : voters) {
            chance += voter.weight() * (voter.condition().holdsIn(game) ? voter.rateInside() : voter.rateOutside());
            weights += voter.weight();
        }
        return chance / weights;
    }

    /**
     * Returns the failure rate inside or outside a condition. It adds one imagined game, which fails inside and passes
     * outside, so that the rate is defined when no game has been tried.
     */
    private static double rate(Condition condition, boolean inside, List<Observation> observations) {
        double tried = 1;
        double failed = inside ? 1 : 0;
        for (Observation observation : observations) {
            if (condition.holdsIn(observation.game()) == inside) {
                tried++;
                failed += observation.failed() ? 1 : 0;
            }
        }
        return failed / tried;
    }
}
