package snake.check;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import snake.engine.Engine;
import snake.engine.PlayedGame;
import snake.game.Game;

/** Names a solution's mistake from its answers alone, by playing the same games under each known mistake. */
public final class Diagnoser {
    private record Fit(List<String> mistakes, Rules rules) {
        Explanation explain(PlayedGame right) {
            return new Explanation(mistakes, new MistakenGame(right.game(), rules).firstWrongSecond(right));
        }
    }

    private Diagnoser() {}

    public static Diagnosis diagnose(List<Attempt> attempts) {
        List<GradedAttempt> graded = attempts.stream().map(GradedAttempt::of).toList();
        return graded.stream()
                .filter(attempt -> !attempt.passed())
                .min(GradedAttempt.MOST_TELLING_FIRST)
                .map(counterexample -> diagnose(graded, counterexample))
                .orElseGet(() -> new Diagnosis(graded.size(), 0, 0, coverSuite(graded), null, List.of(), false));
    }

    /** The diagnosis of attempts among which the caller has chosen the counterexample. */
    public static Diagnosis diagnose(List<GradedAttempt> attempts, GradedAttempt counterexample) {
        return diagnose(attempts, counterexample, Evidence.ALLOWANCE);
    }

    static Diagnosis diagnose(List<GradedAttempt> attempts, GradedAttempt counterexample, long allowance) {
        int passed = (int) attempts.stream().filter(GradedAttempt::passed).count();
        int crashed = (int) attempts.stream().filter(GradedAttempt::crashed).count();
        Evidence evidence = new Evidence(attempts, allowance);
        List<Fit> fits = fitting(Suspect.SINGLES, evidence);
        if (fits.isEmpty()) {
            fits = fitting(Suspect.PAIRS, evidence);
        }
        boolean borneOut = fits.isEmpty() || fits.stream().map(Fit::rules).anyMatch(evidence::bearsOut);
        PlayedGame right = Engine.play(counterexample.game());
        return new Diagnosis(
                passed,
                attempts.size() - passed,
                crashed,
                borneOut && coverSuite(attempts),
                counterexample,
                fits.stream().map(fit -> fit.explain(right)).toList(),
                evidence.wasCutShort());
    }

    private static List<Fit> fitting(List<Suspect> suspects, Evidence evidence) {
        List<Fit> fits = new ArrayList<>();
        for (Suspect suspect : suspects) {
            suspect.variants().stream()
                    .filter(evidence::fits)
                    .findFirst()
                    .ifPresent(rules -> fits.add(new Fit(suspect.mistakes(), rules)));
        }
        return fits;
    }

    /** Whether every game of the standard suite is among the attempts, however its text was laid out. */
    public static boolean coverSuite(List<GradedAttempt> attempts) {
        Set<Game> games = attempts.stream().map(GradedAttempt::game).collect(toSet());
        return StandardSuite.cases().stream().map(TestCase::game).allMatch(games::contains);
    }
}
