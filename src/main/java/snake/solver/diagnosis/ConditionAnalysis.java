package snake.solver.diagnosis;

import static snake.solver.diagnosis.FailureCondition.NEARLY_ALL;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import snake.core.game.Game;
import snake.solver.diagnosis.FailureCondition.Count;
import snake.solver.diagnosis.FailureCondition.Kind;
import snake.solver.diagnosis.condition.Condition;
import snake.solver.diagnosis.condition.ConditionSearch;
import snake.solver.diagnosis.condition.GameProfile;
import snake.solver.diagnosis.condition.Observation;
import snake.solver.diagnosis.probe.GameSize;
import snake.solver.diagnosis.probe.Probes;
import snake.solver.diagnosis.probe.RivalConditions;

/**
 * Finds the conditions for one kind of failure. It also decides whether the attempts support them yet, and which games
 * would test them.
 */
final class ConditionAnalysis {
    /**
     * The conditions must explain the failures about 7 times better than chance. This is the logarithm of that factor.
     */
    private static final double MIN_ADVANTAGE = 2;

    private static final int MIN_FAILURES = 3;
    /** If more than this share of the games outside the conditions fails, it is truer to say that most games fail. */
    private static final double MANY = 0.25;

    private static final int GAMES_FOR_EVERYWHERE = 12;

    private final Kind kind;
    private final AttemptHistory history;
    private final Probes probes;
    private final List<Observation> observations;
    private final ConditionSearch search;

    private final List<Condition> cover;
    private final List<RivalConditions> rivals = new ArrayList<>();

    /** The history must hold at least one failure of this kind. */
    ConditionAnalysis(Kind kind, AttemptHistory history, Probes probes) {
        this.kind = kind;
        this.history = history;
        this.probes = probes;
        this.observations = history.observations(attempt -> true, kind::includes);
        // Crashes are left out of a search for wrong answers, because a crash hides what the answer would have been.
        List<Observation> telling =
                history.observations(attempt -> kind != Kind.WRONG_ANSWER || !attempt.crashed(), kind::includes);
        this.search = new ConditionSearch(telling);

        this.cover = search.bestCover();
        for (Condition condition : cover) {
            List<Condition> others =
                    cover.stream().filter(other -> !other.equals(condition)).toList();
            rivals.add(probes.rivalsOf(condition, search.ranking(others), game -> !anyHolds(others, game.profile())));
        }
    }

    Kind kind() {
        return kind;
    }

    /** Returns the conditions, or an empty list until the attempts support them. */
    List<FailureCondition> conditions(Game counterexample) {
        List<Condition> stated = cover.stream()
                .filter(condition -> count(condition::holdsIn).failed() >= MIN_FAILURES)
                .toList();
        Count others = count(game -> !anyHolds(stated, game));
        boolean missesMany = others.failed() > MANY * others.tried();
        if (failsEverywhere(missesMany ? FailureCondition.MOSTLY : NEARLY_ALL)) {
            return List.of(overall(counterexample));
        }
        if (stated.isEmpty()
                || search.advantage(cover) < MIN_ADVANTAGE
                || rivals.stream().anyMatch(RivalConditions::hasUntestedEqual)) {
            return List.of();
        }
        return stated.stream()
                .map(condition -> describe(condition, others, counterexample))
                .toList();
    }

    /** Returns the condition that always holds, which only says how many of all the games fail. */
    FailureCondition overall(Game counterexample) {
        return describe(Condition.ALWAYS, new Count(0, 0), counterexample);
    }

    /** Returns games in which a condition holds and a rival condition does not, or the other way round. */
    List<Game> separatingGames() {
        return failsEverywhere(NEARLY_ALL) ? List.of() : probes.separating(rivals);
    }

    List<Game> coveringGames() {
        return failsEverywhere(NEARLY_ALL) ? List.of() : probes.covering(game -> anyHolds(cover, game.profile()));
    }

    /**
     * Returns whether at least this share of all games fails. Games that were picked to fail would inflate the share,
     * so a game with no apples and one turn must fail too.
     */
    private boolean failsEverywhere(double share) {
        Count all = count(game -> true);
        return all.tried() >= GAMES_FOR_EVERYWHERE
                && all.failed() >= share * all.tried()
                && history.attempts().stream()
                        .filter(kind::includes)
                        .map(GradedAttempt::game)
                        .anyMatch(game -> game.appleCount() == 0 && game.turnCount() == 1);
    }

    private FailureCondition describe(Condition condition, Count others, Game counterexample) {
        List<GradedAttempt> failures = history.attemptsWhere(condition::holdsIn).stream()
                .filter(kind::includes)
                .toList();
        boolean includesCounterexample =
                failures.stream().anyMatch(failure -> failure.game().equals(counterexample));
        return new FailureCondition(
                condition,
                kind,
                count(condition::holdsIn),
                others,
                failures.stream()
                        .map(GradedAttempt::game)
                        .min(GameSize.SMALLEST_FIRST)
                        .orElseThrow(),
                WrongAnswers.of(failures),
                includesCounterexample,
                includesCounterexample ? condition.firstSecondIn(counterexample) : null);
    }

    private Count count(Predicate<GameProfile> test) {
        List<Observation> matching =
                observations.stream().filter(each -> test.test(each.game())).toList();
        return new Count(matching.size(), (int)
                matching.stream().filter(Observation::failed).count());
    }

    private static boolean anyHolds(List<Condition> conditions, GameProfile game) {
        for (Condition condition : conditions) {
            if (condition.holdsIn(game)) {
                return true;
            }
        }
        return false;
    }
}
