package snake.cli.verdict;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One symptom, over all the cases.
 *
 * @param example the shortest input that shows it
 * @param longGamesOnly whether each game that shows it is long, and longer than all that do not
 */
public record Finding(Symptom symptom, int cases, Run example, boolean longGamesOnly) {
    /** The most telling first. */
    static List<Finding> in(List<Run> runs) {
        if (allPrintOneNumber(runs)) {
            Run wrong = showing(Symptom.WRONG_ANSWER, runs).get(0);
            return List.of(new Finding(Symptom.SAME_ANSWER, runs.size(), wrong, false));
        }
        List<Finding> findings = new ArrayList<>();
        for (Symptom symptom : Symptom.values()) {
            List<Run> showing = showing(symptom, runs);
            if (!showing.isEmpty()) {
                findings.add(new Finding(symptom, showing.size(), showing.get(0), areTheLongest(showing, runs)));
            }
        }
        return findings;
    }

    private static boolean allPrintOneNumber(List<Run> runs) {
        return runs.stream().noneMatch(run -> run.attempt().crashed())
                && runs.stream().map(run -> run.execution().output()).distinct().count() == 1
                && runs.stream().map(Finding::endTime).distinct().count() > 1;
    }

    private static List<Run> showing(Symptom symptom, List<Run> runs) {
        return runs.stream()
                .filter(run -> run.symptoms().contains(symptom))
                .sorted(Comparator.comparingInt(run -> run.attempt().input().length()))
                .toList();
    }

    private static boolean areTheLongest(List<Run> some, List<Run> all) {
        long shortest = some.stream().mapToLong(Finding::endTime).min().orElseThrow();
        return some.stream().allMatch(run -> run.attempt().isLongGame())
                && all.stream().filter(run -> endTime(run) >= shortest).count() == some.size();
    }

    private static long endTime(Run run) {
        return run.testCase().endTime();
    }
}
