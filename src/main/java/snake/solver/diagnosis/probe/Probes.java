package snake.solver.diagnosis.probe;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import snake.core.game.Game;
import snake.solver.diagnosis.condition.Condition;
import snake.solver.diagnosis.condition.ProfiledGame;
import snake.solver.diagnosis.condition.ScoredCondition;
import snake.solver.diagnosis.mistake.MistakenPlayer;
import snake.solver.testcase.StandardSuite;

/** Picks untried games for each question that a diagnosis asks about a program. */
public final class Probes {
    /** Once this many smaller games have not replaced the counterexample, only its own cuts are still tried. */
    private static final int MAX_SMALLER_GUESSES = 120;

    private static final Set<Game> SUITE_AND_SURVEY =
            Set.copyOf(Stream.concat(StandardSuite.mostRevealingFirst().stream(), GamePool.SURVEY.stream())
                    .toList());

    private final Game counterexample;
    private final List<ProfiledGame> tried;
    private final Set<Game> triedGames;
    private final List<ProfiledGame> untriedPool;
    private final List<ProfiledGame> untriedCuts;
    private final List<ProfiledGame> untried;

    private Probes(Game counterexample, List<ProfiledGame> tried, List<ProfiledGame> pool, List<ProfiledGame> cuts) {
        this.counterexample = counterexample;
        this.tried = tried;
        this.triedGames = new HashSet<>(tried.stream().map(ProfiledGame::game).toList());
        this.untriedPool = pool.stream().filter(game -> isUntried(game.game())).toList();
        this.untriedCuts = cuts.stream().filter(game -> isUntried(game.game())).toList();
        this.untried = Stream.concat(untriedPool.stream(), untriedCuts.stream()).toList();
    }

    public static Probes after(List<ProfiledGame> tried, Game counterexample) {
        List<ProfiledGame> cuts = GameCuts.of(counterexample).stream()
                .distinct()
                .map(ProfiledGame::of)
                .toList();
        return new Probes(counterexample, tried, GamePool.GAMES, cuts);
    }

    /** Returns whether the game is in the standard suite or the survey, which do not depend on a program's answers. */
    public static boolean isAskedOfEveryProgram(Game game) {
        return SUITE_AND_SURVEY.contains(game);
    }

    /** Returns probes that pick only from the games in {@code scope}. */
    public Probes within(Predicate<ProfiledGame> scope) {
        return new Probes(
                counterexample,
                tried.stream().filter(scope).toList(),
                untriedPool.stream().filter(scope).toList(),
                untriedCuts.stream().filter(scope).toList());
    }

    /** Returns the games that could be a smaller counterexample. */
    public CounterexampleCandidates shrinking(ToDoubleFunction<ProfiledGame> chanceOfFailing) {
        long smallerTried = tried.stream()
                .filter(game -> GameSize.SMALLEST_FIRST.compare(game.game(), counterexample) < 0)
                .count();
        return CounterexampleCandidates.of(
                counterexample,
                untriedCuts,
                smallerTried < MAX_SMALLER_GUESSES ? untriedPool : List.of(),
                chanceOfFailing);
    }

    /** Returns the games that could refute the mistakes which fit so far. */
    public List<Game> refuting(List<MistakenPlayer> matches) {
        return RefutingGames.of(matches, this);
    }

    /** Returns the untried random games, which may show a failure that nothing else is looking for. */
    public List<Game> survey() {
        return GamePool.SURVEY.stream().filter(this::isUntried).toList();
    }

    /** Returns the rivals of a condition, which only games in {@code scope} may tell apart from it. */
    public RivalConditions rivalsOf(Condition best, List<ScoredCondition> ranking, Predicate<ProfiledGame> scope) {
        return new RivalConditions(
                best,
                ranking,
                tried.stream().filter(scope).toList(),
                untried.stream().filter(scope).toList());
    }

    /**
     * Returns games on which a best condition and one of its rivals disagree, so that running them shows which is
     * right.
     */
    public List<Game> separating(List<RivalConditions> rivals) {
        return interleaved(rivals.stream().map(RivalConditions::separatingGames).toList());
    }

    /** Returns the games that test whether the program fails all the games {@code inside}, and no others. */
    public List<Game> covering(Predicate<ProfiledGame> inside) {
        return interleaved(List.of(
                CoveringGames.within(inside, tried, untried), CoveringGames.within(inside.negate(), tried, untried)));
    }

    List<ProfiledGame> tried() {
        return tried;
    }

    List<ProfiledGame> untriedPool() {
        return untriedPool;
    }

    boolean isUntried(Game game) {
        return !triedGames.contains(game);
    }

    List<Game> interleaved(List<List<Game>> lists) {
        return RoundRobin.of(lists, tried.size());
    }
}
