package snake.solver.judge;

import java.util.List;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.Symptom;

/**
 * The judge's reply to the runs so far.
 *
 * @param verdict provisional while there are trials
 * @param trials the runs to make next, in this order
 * @param stopsAllowed once so many of those have had to be stopped, the caller drops the rest and asks again
 */
public record Ruling(Verdict verdict, List<PlannedRun> trials, int stopsAllowed) {
    public boolean isFinal() {
        return trials.isEmpty();
    }

    /** Whether the verdict is final, or a failure that is sure to stay one. */
    public boolean isWorthShowing() {
        if (isFinal() || verdict.kind() == VerdictKind.WRONG_GAME) {
            return true;
        }
        // A file may yet help, and among debug prints only all the cases together tell which number is the answer.
        return verdict.failed() > 0
                && trials.get(0).withFile() == verdict.log().withFile()
                && !verdict.shows(Symptom.EXTRA_OUTPUT);
    }
}
