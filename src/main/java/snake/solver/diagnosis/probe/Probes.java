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

/** Picks games that a program has not been run on yet, for each question that a diagnosis asks about it. */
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

    /** Whether the game is of the suite or the survey, which are the same whatever a program answers. */
    public static boolean isAskedOfEveryProgram(Game game) {
        return SUITE_AND_SURVEY.contains(game);
    }

    /** Probes that pick only from these games. */
    public Probes within(Predicate<ProfiledGame> scope) {
        return new Probes(
                counterexample,
                tried.stream().filter(scope).toList(),
                untriedPool.stream().filter(scope).toList(),
                untriedCuts.stream().filter(scope).toList());
    }

    /** Is there a smaller counterexample? */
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

    /** Do the mistakes that fit so far go on fitting? */
    public List<Game> refuting(List<MistakenPlayer> matches) {
        return RefutingGames.of(matches, this);
    }

    /** Does the program fail in a way that nothing is looking for? */
    public List<Game> survey() {
        return GamePool.SURVEY.stream().filter(this::isUntried).toList();
    }

    /** The rivals of a condition, to be told from it by games in {@code scope}. */
    public RivalConditions rivalsOf(Condition best, List<ScoredCondition> ranking, Predicate<ProfiledGame> scope) {
        return new RivalConditions(
                best,
                ranking,
                tried.stream().filter(scope).toList(),
                untried.stream().filter(scope).toList());
    }

    /** Is it these conditions, or their rivals? */
    public List<Game> separating(List<RivalConditions> rivals) {
        return interleaved(rivals.stream().map(RivalConditions::separatingGames).toList());
    }

    /** Does the program fail the games {@code inside} and no others, whatever else happens in them? */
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
