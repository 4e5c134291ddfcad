package snake.solver.diagnosis.probe;

import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import snake.core.game.Game;
import snake.solver.diagnosis.condition.Condition;
import snake.solver.diagnosis.condition.ProfiledGame;
import snake.solver.diagnosis.condition.ScoredCondition;

/**
 * Holds the conditions that score nearly as well as the best one, and finds games that tell them apart. For example, an
 * array of 100 cells and a limit of 100 seconds fail the same games, until a short game is played on a large board or a
 * long game on a small one.
 */
public final class RivalConditions {
    private static final int MAX_RIVALS = 30;
    /**
     * A rival within {@code EQUAL} of the best score is as good, and one more than {@code BEATEN} below it is dropped.
     */
    private static final double EQUAL = 2.5;

    private static final double BEATEN = 8;
    /** A bug may go unseen in a game that triggers it, so one game does not settle a disagreement. */
    private static final int TRIES = 3;

    private static final int TRIES_IF_EQUAL = 6;

    private final Condition best;
    private final double bestScore;
    private final List<ScoredCondition> rivals;
    private final List<ProfiledGame> tried;
    private final List<ProfiledGame> untried;

    RivalConditions(
            Condition best, List<ScoredCondition> ranking, List<ProfiledGame> tried, List<ProfiledGame> untried) {
        this.best = best;
        this.bestScore = ranking.isEmpty() ? 0 : ranking.get(0).score();
        this.rivals = ranking.stream()
                .filter(rival -> rival.score() > bestScore - BEATEN)
                .limit(MAX_RIVALS)
                .toList();
        this.tried = tried;
        this.untried = untried;
    }

    /**
     * Returns whether a rival about another subject is as good, and no game that tells the two apart has been tried.
     */
    public boolean hasUntestedEqual() {
        return rivals.stream()
                .filter(rival -> isEqual(rival) && !rival.condition().hasSameSubjectAs(best))
                .map(rival -> onlyIn(best, rival.condition()).or(onlyIn(rival.condition(), best)))
                .anyMatch(disagree ->
                        tried.stream().noneMatch(disagree) && untried.stream().anyMatch(disagree));
    }

    /**
     * Returns games on which the conditions disagree. The least tested disagreements and strongest rivals come first.
     */
    List<Game> separatingGames() {
        record Disagreement(long tries, List<Game> wanted) {}
        List<ProfiledGame> evenFirst = mostEvenSplitFirst();
        List<Disagreement> disagreements = new ArrayList<>();
        for (ScoredCondition rival : rivals) {
            int tries = isEqual(rival) ? TRIES_IF_EQUAL : TRIES;
            for (Predicate<ProfiledGame> disagree :
                    List.of(onlyIn(best, rival.condition()), onlyIn(rival.condition(), best))) {
                long done = tried.stream().filter(disagree).limit(tries).count();
                disagreements.add(new Disagreement(
                        done,
                        evenFirst.stream()
                                .filter(disagree)
                                .limit(tries - done)
                                .map(ProfiledGame::game)
                                .toList()));
            }
        }
        return RoundRobin.of(
                disagreements.stream()
                        .sorted(comparingLong(Disagreement::tries))
                        .map(Disagreement::wanted)
                        .toList(),
                0);
    }

    /**
     * Returns the games that split the rivals, the most even split first. Rounding lets the pool's order break ties.
     */
    private List<ProfiledGame> mostEvenSplitFirst() {
        record Split(ProfiledGame game, long tenthsOffEven) {}
        double[] weights = rivals.stream()
                .mapToDouble(rival -> Math.exp(rival.score() - bestScore))
                .toArray();
        double total = Arrays.stream(weights).sum();
        List<Split> splits = new ArrayList<>();
        for (ProfiledGame game : untried) {
            boolean bestHolds = best.holdsIn(game.profile());
            double against = 0;
            for (int i = 0; i < weights.length; i++) {
                against += rivals.get(i).condition().holdsIn(game.profile()) == bestHolds ? 0 : weights[i];
            }
            if (against > 0) {
                splits.add(new Split(game, Math.round(10 * Math.abs(against / total - 0.5))));
            }
        }
        return splits.stream()
                .sorted(comparingLong(Split::tenthsOffEven))
                .map(Split::game)
                .toList();
    }

    private boolean isEqual(ScoredCondition rival) {
        return rival.score() > bestScore - EQUAL;
    }

    private static Predicate<ProfiledGame> onlyIn(Condition holds, Condition doesNot) {
        return game -> holds.holdsIn(game.profile()) && !doesNot.holdsIn(game.profile());
    }
}
