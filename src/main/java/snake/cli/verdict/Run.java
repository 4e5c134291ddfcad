package snake.cli.verdict;

import java.util.EnumSet;
import java.util.Set;
import snake.check.GradedAttempt;
import snake.check.TestCase;
import snake.cli.process.Execution;
import snake.cli.process.Execution.Ending;

/**
 * What a program did with one case.
 *
 * @param symptoms empty if it passed; the most telling first
 */
public record Run(TestCase testCase, Execution execution, GradedAttempt attempt, Set<Symptom> symptoms) {
    static Run of(TestCase testCase, Execution execution, Reading reading) {
        boolean finished = execution.ending() == Ending.EXITED && execution.exitCode() == 0;
        Long answer = finished ? reading.answerIn(execution.output()) : null;
        GradedAttempt attempt = new GradedAttempt(testCase.input(), testCase.game(), testCase.endTime(), answer);
        Set<Symptom> symptoms = EnumSet.noneOf(Symptom.class);
        if (answer == null) {
            symptoms.add(whyNoAnswer(execution));
        } else {
            if (!attempt.passed()) {
                symptoms.add(Symptom.WRONG_ANSWER);
            }
            if (!Reading.isClean(execution.output())) {
                symptoms.add(Symptom.EXTRA_OUTPUT);
            }
        }
        return new Run(testCase, execution, attempt, symptoms);
    }

    public boolean passed() {
        return symptoms.isEmpty();
    }

    Run readAgain(Reading reading) {
        return of(testCase, execution, reading);
    }

    private static Symptom whyNoAnswer(Execution execution) {
        return switch (execution.ending()) {
            case OUT_OF_TIME -> Symptom.TIME_LIMIT;
            case TOO_MUCH_OUTPUT -> Symptom.ENDLESS_OUTPUT;
            case EXITED -> execution.exitCode() == 0 ? Symptom.NO_NUMBER : Symptom.CRASH;
        };
    }
}
