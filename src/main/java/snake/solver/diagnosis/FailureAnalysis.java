package snake.solver.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;
import snake.solver.diagnosis.FailureCondition.Kind;
import snake.solver.diagnosis.condition.FailureForecast;
import snake.solver.diagnosis.condition.ProfiledGame;
import snake.solver.diagnosis.mistake.MistakenPlayer;
import snake.solver.diagnosis.probe.CounterexampleCandidates;
import snake.solver.diagnosis.probe.Probes;

/** Works out the mistakes, the conditions and the next games from attempts of which at least one failed. */
final class FailureAnalysis {
    private static final int EXPLANATIONS_WITH_STEPS = 5;
    private static final int MATCHES_THAT_VOTE = 4;

    private final AttemptHistory history;
    private final GradedAttempt counterexample;
    private final Probes probes;
    private final MistakeSearch mistakeSearch;
    private final List<MistakenPlayer> matches;
    private final boolean crashesLeftOver;

    /** This analysis exists only if no mistake explains every answer, but one mistake is likely. */
    private final @Nullable OtherBugAnalysis otherBug;

    private final List<Game> refutingGames;
    private final List<ConditionAnalysis> analyses;

    FailureAnalysis(AttemptHistory history, long allowance) {
        this.history = history;
        this.counterexample = history.attempts().get(0);
        this.probes = Probes.after(history.games(), counterexample.game());
        this.mistakeSearch = new MistakeSearch(history.attempts(), allowance);
        this.matches = mistakeSearch.matches();
        this.crashesLeftOver = matches.stream()
                .limit(1)
                .anyMatch(match -> history.attempts().stream()
                        .anyMatch(attempt -> attempt.crashed() && !attempt.isReproducedBy(match)));
        MistakenPlayer likely = matches.isEmpty() ? LikelyMistakeSearch.find(history.attempts()) : null;
        this.otherBug = likely == null ? null : new OtherBugAnalysis(likely, history, probes);
        this.refutingGames = probes.refuting(matches);
        this.analyses = otherBug != null
                ? otherBug.conditionAnalyses().toList()
                : kindsOfFailure(counterexample, crashesLeftOver).stream()
                        .map(kind -> new ConditionAnalysis(kind, history, probes))
                        .toList();
    }

    GradedAttempt counterexample() {
        return counterexample;
    }

    List<Explanation> explanations() {
        return IntStream.range(0, matches.size())
                .mapToObj(i -> Explanation.of(matches.get(i), counterexample, i < EXPLANATIONS_WITH_STEPS))
                .toList();
    }

    @Nullable
    LikelyMistake likelyMistake() {
        return otherBug == null ? null : otherBug.result(counterexample);
    }

    /** Returns the untried games that could refute the explanations. */
    List<Game> testsOfExplanations() {
        return matches.isEmpty()
                ? List.of()
                : Stream.concat(refutingGames.stream(), probes.survey().stream())
                        .toList();
    }

    boolean searchCutShort() {
        return mistakeSearch.wasCutShort();
    }

    /**
     * Returns the conditions to report. If a named mistake explains a kind of failure, its conditions are given only if
     * there is just one, and no game fails outside it.
     */
    List<FailureCondition> conditions() {
        if (otherBug != null) {
            return List.of();
        }
        List<FailureCondition> all = new ArrayList<>();
        for (ConditionAnalysis analysis : analyses) {
            List<FailureCondition> conditions = analysis.conditions(counterexample.game());
            boolean clean = conditions.size() == 1 && conditions.get(0).others().failed() == 0;
            if (clean || !isAccountedFor(analysis.kind())) {
                all.addAll(conditions);
            }
        }
        return all;
    }

    /** Returns a condition that only counts how many games fail, for failures that have nothing in common. */
    FailureCondition overall() {
        return analyses.get(0).overall(counterexample.game());
    }

    /** Returns the games to run next, ordered so that a person who runs them one by one learns most. */
    Stream<Game> next(List<Game> restOfSuite) {
        CounterexampleCandidates shrinking = probes.shrinking(chanceOfFailingAlike());
        return Stream.of(
                        shrinking.likely().stream(),
                        refutingGames.stream(),
                        // A caller may run out of time, so games that confirm a mistake come before games that refine a
                        // condition.
                        matches.isEmpty()
                                ? Stream.<Game>empty()
                                : Stream.concat(restOfSuite.stream(), probes.survey().stream()),
                        analyses.stream().flatMap(analysis -> analysis.separatingGames().stream()),
                        shrinking.unlikely().stream(),
                        restOfSuite.stream(),
                        probes.survey().stream(),
                        analyses.stream().flatMap(analysis -> analysis.coveringGames().stream()))
                .flatMap(games -> games)
                .distinct();
    }

    /**
     * Estimates a game's chance of failing. If the counterexample has a wrong answer, only wrong answers count, because
     * a crash would not replace it.
     */
    private ToDoubleFunction<ProfiledGame> chanceOfFailingAlike() {
        Kind kind = counterexample.crashed() ? Kind.ANY : Kind.WRONG_ANSWER;
        List<MistakenPlayer> voters = matches.subList(0, Math.min(matches.size(), MATCHES_THAT_VOTE));
        if (voters.isEmpty()) {
            FailureForecast forecast = new FailureForecast(history.observations(attempt -> true, kind::includes));
            return game -> forecast.chanceOfFailing(game.profile());
        }
        return game -> voters.stream()
                        .filter(match -> kind.includes(
                                new GradedAttempt("", game.game(), game.endTime(), match.answerTo(game.game()))))
                        .count()
                / (double) voters.size();
    }

    private boolean isAccountedFor(Kind kind) {
        return !matches.isEmpty() && (kind == Kind.WRONG_ANSWER || !crashesLeftOver);
    }

    /**
     * Returns the kinds of failure to analyse. Crashes that a named mistake does not explain get their own conditions.
     */
    private static List<Kind> kindsOfFailure(GradedAttempt counterexample, boolean crashesLeftOver) {
        if (counterexample.crashed()) {
            return List.of(Kind.NO_ANSWER);
        }
        return crashesLeftOver ? List.of(Kind.WRONG_ANSWER, Kind.NO_ANSWER) : List.of(Kind.ANY);
    }
}
