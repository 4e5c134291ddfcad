package snake.solver.diagnosis.solutions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snake.Samples;
import snake.solver.diagnosis.Attempt;
import snake.solver.diagnosis.Diagnoser;
import snake.solver.diagnosis.Diagnosis;
import snake.solver.diagnosis.probe.Probes;
import snake.solver.diagnosis.solutions.Mutants.Mutant;
import snake.solver.testcase.StandardSuite;

/** Programs with two bugs, of which at least one has a name. With -Dmutants, many more are tried. */
class MutantPairsIT {
    private static final boolean ALL = Boolean.getBoolean("mutants");
    private static final int PAIRS_OF_EACH_SOURCE = ALL ? 300 : 80;
    private static final int NTH_MUTANT = ALL ? 1 : 5;

    /** A wrong mutant, with the mistakes that give its answers to the suite. */
    private record Bug(Mutant mutant, List<String> names) {}

    private record Pair(String change, Solution solution, List<String> names) {}

    @Test
    void aLikelyMistakeIsOneThatThePairHas() {
        Random random = new Random(2);
        List<Pair> pairs = Stream.of(Source.GRID, Source.SETS, Source.TWO_LOOPS)
                .flatMap(source -> pairsOf(source, random).stream())
                .toList();
        int unnamed = 0;
        int likely = 0;
        List<String> falselyAccused = new ArrayList<>();
        for (Pair pair : pairs) {
            Diagnosis diagnosis = diagnose(pair.solution());
            unnamed += diagnosis.explanations().isEmpty() && !diagnosis.allPassed() ? 1 : 0;
            if (diagnosis.likelyMistake() != null) {
                likely++;
                List<String> accused = diagnosis.likelyMistake().explanation().mistakes();
                if (!pair.names().containsAll(accused)) {
                    falselyAccused.add(accused + " " + pair.change());
                }
            }
        }
        System.out.printf(
                "Of %d pairs, %d have no explanation; %d of those get a likely mistake, and %d a false one.%n",
                pairs.size(), unnamed, likely, falselyAccused.size());

        // A snake that starts a cell ahead, with a clock that is a second ahead, is one that turns a second late.
        assertThat(falselyAccused)
                .allSatisfy(each -> assertThat(each).contains("[TURN_LATE]", "return (time + 1);", "int col = 2;"));
        assertThat(likely).isGreaterThanOrEqualTo(5);
    }

    /** The suite and the survey decide whether a mistake is likely, so the short run leaves out the rest of the loop. */
    private static Diagnosis diagnose(Solution solution) {
        if (ALL) {
            return solution.diagnose();
        }
        List<Attempt> attempts = new ArrayList<>(solution.attempt(StandardSuite.cases()));
        Probes.after(List.of(), Samples.FIRST).survey().forEach(game -> attempts.add(solution.attempt(game)));
        return Diagnoser.diagnose(attempts);
    }

    /** The first bug of a pair takes each name in turn, or the most common name would fill the sample. */
    private static List<Pair> pairsOf(Source source, Random random) {
        List<Bug> bugs = bugsOf(source);
        Map<String, List<Bug>> byName = new LinkedHashMap<>();
        bugs.stream()
                .filter(bug -> bug.names().size() == 1)
                .forEach(bug -> byName.computeIfAbsent(bug.names().get(0), name -> new ArrayList<>())
                        .add(bug));
        List<List<Bug>> named = List.copyOf(byName.values());
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; pairs.size() < PAIRS_OF_EACH_SOURCE; i++) {
            Bug first = anyOf(named.get(i % named.size()), random);
            Bug second = anyOf(bugs, random);
            List<String> names = Stream.concat(first.names().stream(), second.names().stream())
                    .toList();
            first.mutant()
                    .and(second.mutant(), source)
                    .ifPresent(both -> Compiler.compile(both.source())
                            .ifPresent(solution -> pairs.add(new Pair(both.change(), solution, names))));
        }
        return pairs;
    }

    private static List<Bug> bugsOf(Source source) {
        List<Mutant> mutants = Mutants.of(source);
        List<Bug> bugs = new ArrayList<>();
        for (int i = 0; i < mutants.size(); i += NTH_MUTANT) {
            Mutant mutant = mutants.get(i);
            Compiler.compile(mutant.source())
                    .map(solution -> Diagnoser.diagnose(solution.attempt(StandardSuite.cases())))
                    .filter(diagnosis -> !diagnosis.allPassed())
                    .ifPresent(diagnosis -> bugs.add(new Bug(mutant, namesIn(diagnosis))));
        }
        return bugs;
    }

    private static List<String> namesIn(Diagnosis diagnosis) {
        return diagnosis.explanations().stream()
                .flatMap(each -> each.mistakes().stream())
                .toList();
    }

    private static Bug anyOf(List<Bug> bugs, Random random) {
        return bugs.get(random.nextInt(bugs.size()));
    }
}
