package snake.solver.judge.run;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import snake.solver.testcase.TestCase;

/**
 * A graded run is a completed run whose output has been compared with the right answer.
 *
 * @param index the run's index in the list that the judge was given, by which the caller finds its output
 * @param excesses the limits that the run exceeded although it ended by itself
 * @param printed the number that stands where the program prints its answer, however the run ended
 * @param stoppedEarly whether the run was stopped before the full time limit, so that it might still have ended
 */
public record GradedRun(
        int index,
        PlannedRun plan,
        RunDigest digest,
        RunUsage usage,
        Set<Symptom> excesses,
        @Nullable Long printed,
        boolean stoppedEarly) {
    public TestCase testCase() {
        return plan.testCase();
    }

    /** Returns the program's answer, or null if the program did not exit normally or printed no number. */
    public @Nullable Long answer() {
        return digest.succeeded() ? printed : null;
    }

    /** Returns the ways in which this run failed, in the order of {@link Symptom}. A run that passed has none. */
    public Set<Symptom> symptoms() {
        Set<Symptom> symptoms = EnumSet.noneOf(Symptom.class);
        symptoms.addAll(excesses);
        if (answer() == null) {
            symptoms.add(whyNoAnswer());
        } else {
            if (!hasRightAnswer()) {
                symptoms.add(Symptom.WRONG_ANSWER);
            }
            if (!digest.has(RunDigest.Flag.ONLY_A_NUMBER)) {
                symptoms.add(Symptom.EXTRA_OUTPUT);
            }
        }
        if (digest.has(RunDigest.Flag.UNDEFINED_BEHAVIOR)) {
            symptoms.add(Symptom.UNDEFINED_BEHAVIOR);
        }
        return symptoms;
    }

    public boolean passed() {
        return symptoms().isEmpty();
    }

    public boolean shows(Symptom symptom) {
        return symptoms().contains(symptom);
    }

    /** Returns whether the symptom is a limit that this run exceeded although it ended by itself. */
    public boolean exceeded(Symptom symptom) {
        return excesses.contains(symptom);
    }

    public boolean hasRightAnswer() {
        return Objects.equals(answer(), testCase().endTime());
    }

    /**
     * Returns whether the right answer was printed, even if the program then crashed or hung. In that case it must
     * stand out, since a number among debug prints is probably not the answer.
     */
    public boolean printedRightAnswer() {
        return hasRightAnswer()
                || (digest.answerStandsOut()
                        && Objects.equals(printed, testCase().endTime()));
    }

    public Symptom whyNoAnswer() {
        return switch (digest.ending()) {
            case OUT_OF_TIME -> Symptom.TIME_LIMIT;
            case OUT_OF_MEMORY -> Symptom.MEMORY_LIMIT;
            case TOO_MUCH_OUTPUT -> Symptom.ENDLESS_OUTPUT;
            default -> digest.succeeded() ? Symptom.NO_NUMBER : Symptom.CRASH;
        };
    }
}
