package snake.solver.diagnosis;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;
import snake.solver.diagnosis.FailureCondition.Kind;
import snake.solver.diagnosis.condition.Condition;
import snake.solver.diagnosis.mistake.MistakenPlayer;
import snake.solver.diagnosis.probe.Probes;

/**
 * Analyses the failures that a likely mistake does not explain. A condition describes the right play of a game, so this
 * class looks only at games whose length the mistake does not change.
 */
final class OtherBugAnalysis {
    private final MistakenPlayer mistake;
    private final AttemptHistory history;

    /** The analysis is null if the other bug has shown in none of those games. */
    private final @Nullable ConditionAnalysis analysis;

    OtherBugAnalysis(MistakenPlayer mistake, AttemptHistory history, Probes probes) {
        this.mistake = mistake;
        this.history = history;
        List<GradedAttempt> regraded = history.attempts().stream()
                .filter(attempt -> mistake.secondsIn(attempt.game()) == attempt.endTime())
                .map(this::withTheMistakeForgiven)
                .toList();
        this.analysis = regraded.stream().allMatch(GradedAttempt::passed)
                ? null
                : new ConditionAnalysis(
                        Kind.ANY,
                        new AttemptHistory(regraded),
                        probes.within(game -> mistake.secondsIn(game.game()) == game.endTime()));
    }

    LikelyMistake result(GradedAttempt counterexample) {
        List<GradedAttempt> failures =
                history.attempts().stream().filter(attempt -> !attempt.passed()).toList();
        int explained = (int) failures.stream()
                .filter(attempt -> attempt.isReproducedBy(mistake))
                .count();
        return new LikelyMistake(
                Explanation.of(mistake, counterexample, true),
                explained,
                failures.size() - explained,
                conditions(counterexample.game()));
    }

    Stream<ConditionAnalysis> conditionAnalyses() {
        return Stream.ofNullable(analysis);
    }

    /** Returns the conditions only if they cover every failure, since the mistake can still distort these games. */
    private List<FailureCondition> conditions(Game counterexample) {
        List<FailureCondition> conditions = analysis == null ? List.of() : analysis.conditions(counterexample);
        boolean clean = conditions.stream()
                .allMatch(
                        each -> each.others().failed() == 0 && !each.condition().equals(Condition.ALWAYS));
        return clean ? conditions : List.of();
    }

    private GradedAttempt withTheMistakeForgiven(GradedAttempt attempt) {
        return attempt.isReproducedBy(mistake)
                ? new GradedAttempt(attempt.input(), attempt.game(), attempt.endTime(), attempt.endTime())
                : attempt;
    }
}
