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
        int failed = attempts.size() - passed;
        Evidence evidence = new Evidence(attempts, allowance);
        List<Explanation> explanations = new ArrayList<>();
        if (failed > 0) {
            PlayedGame right = Engine.play(counterexample.game());
            explanations.addAll(explain(Suspect.SINGLES, evidence, right));
            if (explanations.isEmpty()) {
                explanations.addAll(explain(Suspect.PAIRS, evidence, right));
            }
        }
        return new Diagnosis(
                passed,
                failed,
                crashed,
                coverSuite(attempts),
                counterexample,
                List.copyOf(explanations),
                evidence.wasCutShort());
    }

    private static List<Explanation> explain(List<Suspect> suspects, Evidence evidence, PlayedGame right) {
        List<Explanation> explanations = new ArrayList<>();
        for (Suspect suspect : suspects) {
            for (Rules rules : suspect.variants()) {
                if (evidence.fits(rules)) {
                    Long second = new MistakenGame(right.game(), rules).firstWrongSecond(right);
                    explanations.add(new Explanation(suspect.mistakes(), second));
                    break;
                }
            }
        }
        return explanations;
    }

    /** Whether every game of the standard suite is among the attempts, however its text was laid out. */
    public static boolean coverSuite(List<GradedAttempt> attempts) {
        Set<Game> games = attempts.stream().map(GradedAttempt::game).collect(toSet());
        return StandardSuite.cases().stream().map(TestCase::game).allMatch(games::contains);
    }
}
