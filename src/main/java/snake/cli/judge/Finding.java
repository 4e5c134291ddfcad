package snake.cli.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One symptom, over all the cases.
 *
 * @param example the case with the shortest input that shows it
 * @param longGamesOnly whether each game that shows it, searched ones too, is long, and longer than all that do not
 */
public record Finding(Symptom symptom, int cases, Run example, boolean longGamesOnly) {
    /** The most telling first. {@code allRuns} holds the cases and the runs made since. */
    static List<Finding> in(List<Run> cases, List<Run> allRuns) {
        List<Finding> findings = new ArrayList<>();
        for (Symptom symptom : Symptom.values()) {
            List<Run> showing = showing(symptom, cases);
            if (!showing.isEmpty()) {
                findings.add(new Finding(symptom, showing.size(), showing.get(0), onlyOnTheLongest(symptom, allRuns)));
            }
        }
        return findings;
    }

    /** The shortest input first. */
    static List<Run> showing(Symptom symptom, List<Run> runs) {
        return runs.stream()
                .filter(run -> run.shows(symptom))
                .sorted(Comparator.comparingInt(run -> run.testCase().input().length()))
                .toList();
    }

    /** Whether it is output in which no answer can be told, and not just output around one. */
    public boolean hidesTheAnswerOf(Verdict verdict) {
        return symptom == Symptom.EXTRA_OUTPUT && verdict.kind() == Verdict.Kind.ANSWER_UNCLEAR;
    }

    private static boolean onlyOnTheLongest(Symptom symptom, List<Run> runs) {
        List<Run> showing = runs.stream().filter(run -> run.shows(symptom)).toList();
        long shortest = showing.stream().mapToLong(Finding::endTime).min().orElseThrow();
        return showing.stream().allMatch(run -> Run.isLong(run.testCase()))
                && runs.stream().filter(run -> endTime(run) >= shortest).count() == showing.size();
    }

    private static long endTime(Run run) {
        return run.testCase().endTime();
    }
}
