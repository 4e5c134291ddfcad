package snake.cli.judge;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import snake.cli.process.Execution;
import snake.testcase.TestCase;

/**
 * What a program did with one case.
 *
 * @param answer null if it did not exit normally, or printed no number
 * @param symptoms empty if it passed; the most telling first
 */
public record Run(
        TestCase testCase, Execution execution, @Nullable Long answer, Set<Symptom> symptoms) {
    static Run of(TestCase testCase, Execution execution, AnswerPosition position) {
        Long answer = execution.succeeded() ? position.answerIn(execution.output()) : null;
        Set<Symptom> symptoms = EnumSet.noneOf(Symptom.class);
        if (answer == null) {
            symptoms.add(whyNoAnswer(execution));
        } else {
            if (answer != testCase.endTime()) {
                symptoms.add(Symptom.WRONG_ANSWER);
            }
            if (!AnswerPosition.isClean(execution.output())) {
                symptoms.add(Symptom.EXTRA_OUTPUT);
            }
        }
        if (execution.sanitizerReport() != null) {
            symptoms.add(Symptom.UNDEFINED_BEHAVIOR);
        }
        return new Run(testCase, execution, answer, symptoms);
    }

    static boolean isLong(TestCase testCase) {
        return testCase.endTime() >= TestCase.LONG_GAME_SECONDS;
    }

    public boolean passed() {
        return symptoms.isEmpty();
    }

    public boolean shows(Symptom symptom) {
        return symptoms.contains(symptom);
    }

    public boolean hasRightAnswer() {
        return answer != null && answer == testCase.endTime();
    }

    /** Whether it was stopped for time or for memory. An endless loop may end in either. */
    boolean ranOut() {
        return shows(Symptom.TIME_LIMIT) || shows(Symptom.MEMORY_LIMIT);
    }

    private static Symptom whyNoAnswer(Execution execution) {
        return switch (execution.ending()) {
            case OUT_OF_TIME -> Symptom.TIME_LIMIT;
            case OUT_OF_MEMORY -> Symptom.MEMORY_LIMIT;
            case TOO_MUCH_OUTPUT -> Symptom.ENDLESS_OUTPUT;
            case EXITED -> execution.exitCode() == 0 ? Symptom.NO_NUMBER : Symptom.CRASH;
        };
    }
}
