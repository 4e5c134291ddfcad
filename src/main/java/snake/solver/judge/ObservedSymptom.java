package snake.solver.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import snake.solver.judge.run.GradedRun;
import snake.solver.judge.run.Symptom;

/**
 * Says how often one symptom occurred among a program's test cases, and gives an example.
 *
 * @param example the run with the shortest input that shows the symptom
 * @param longGamesOnly whether the symptom occurs only in long games, and every game without it is shorter
 */
public record ObservedSymptom(Symptom symptom, int cases, GradedRun example, boolean longGamesOnly) {
    /** Returns each symptom that the cases show, in the order of {@link Symptom}. */
    static List<ObservedSymptom> in(List<GradedRun> cases, List<GradedRun> searched) {
        List<GradedRun> allRuns =
                Stream.concat(cases.stream(), searched.stream()).toList();
        List<ObservedSymptom> symptoms = new ArrayList<>();
        for (Symptom symptom : Symptom.values()) {
            List<GradedRun> showing =
                    cases.stream().filter(run -> run.shows(symptom)).toList();
            if (!showing.isEmpty()) {
                GradedRun shortest = Collections.min(
                        showing,
                        Comparator.comparingInt(run -> run.testCase().input().length()));
                symptoms.add(
                        new ObservedSymptom(symptom, showing.size(), shortest, onlyOnTheLongest(symptom, allRuns)));
            }
        }
        return symptoms;
    }

    /** Returns whether the symptom is a limit that the example exceeded without being stopped. */
    public boolean isExcess() {
        return example.exceeded(symptom);
    }

    private static boolean onlyOnTheLongest(Symptom symptom, List<GradedRun> runs) {
        List<GradedRun> showing =
                runs.stream().filter(run -> run.shows(symptom)).toList();
        long shortest =
                showing.stream().mapToLong(ObservedSymptom::endTime).min().orElseThrow();
        return showing.stream().allMatch(run -> run.testCase().isLong())
                && runs.stream().filter(run -> endTime(run) >= shortest).count() == showing.size();
    }

    private static long endTime(GradedRun run) {
        return run.testCase().endTime();
    }
}
