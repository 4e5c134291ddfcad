package snake.solver.diagnosis.solutions;

import java.util.ArrayList;
import java.util.List;
import snake.Samples;
import snake.core.format.text.ContestText;
import snake.core.game.Game;
import snake.solver.diagnosis.Attempt;
import snake.solver.diagnosis.Diagnoser;
import snake.solver.diagnosis.Diagnosis;
import snake.solver.diagnosis.GradedAttempt;
import snake.solver.testcase.TestCase;

/** A solution that runs inside the test's JVM. */
public interface Solution {
    /** Null if it crashes or never ends. */
    Long answer(String input);

    default List<Attempt> attempt(List<TestCase> cases) {
        return cases.stream()
                .map(testCase -> new Attempt(testCase.input(), testCase.game(), answer(testCase.input())))
                .toList();
    }

    default Attempt attempt(Game game) {
        String input = ContestText.of(game);
        return new Attempt(input, game, answer(input));
    }

    /** Runs all that is offered, from the statement's first sample on, until nothing is. */
    default Diagnosis diagnose() {
        return diagnose(Diagnoser.MAX_NEXT, Integer.MAX_VALUE);
    }

    /** As a person does who runs one input at a time, and no more than these. */
    default Diagnosis diagnoseByHand(int answers) {
        return diagnose(1, answers);
    }

    /** Whether it passes the first sample, and this many of the inputs that are offered after it. */
    default boolean isRightOnFirst(int count) {
        Attempt sample = attempt(Samples.FIRST);
        return GradedAttempt.of(sample).passed()
                && Diagnoser.diagnose(List.of(sample)).next().stream()
                        .limit(count)
                        .allMatch(game -> GradedAttempt.of(attempt(game)).passed());
    }

    private Diagnosis diagnose(int batch, int answers) {
        List<Attempt> attempts = new ArrayList<>(List.of(attempt(Samples.FIRST)));
        Diagnosis diagnosis = Diagnoser.diagnose(attempts);
        while (!diagnosis.next().isEmpty() && attempts.size() < answers) {
            diagnosis.next().stream().limit(batch).map(this::attempt).forEach(attempts::add);
            diagnosis = Diagnoser.diagnose(attempts);
        }
        return diagnosis;
    }

    default boolean passes(List<TestCase> cases) {
        return cases.stream()
                .allMatch(testCase -> Long.valueOf(testCase.endTime()).equals(answer(testCase.input())));
    }
}
