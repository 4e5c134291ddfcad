package snake.bench;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snake.Samples;
import snake.api.diagnosis.DiagnosisResponse;
import snake.diagnosis.Attempt;
import snake.diagnosis.Diagnoser;
import snake.diagnosis.solutions.MistakenPrograms;
import snake.diagnosis.solutions.Solution;
import snake.diagnosis.solutions.Source;
import snake.diagnosis.solutions.UncataloguedPrograms;
import snake.game.Cell;
import snake.game.Game;
import snake.testcase.RandomCases;
import snake.testcase.StandardSuite;
import snake.testcase.TestCase;

/** Prints the CPU time of a diagnosis with its report, for docs/diagnosis.md. */
public final class DiagnosisTimes {
    private static final int REPEATS = 3;

    private static final List<Function<TestCase, Long>> WRONG_PROGRAMS = List.of(
            game -> game.endTime() + 1,
            game -> game.endTime() - 2,
            game -> null,
            game -> Math.floorMod(game.game().hashCode(), 7) < 3 ? game.endTime() : game.endTime() - 2);

    private DiagnosisTimes() {}

    public static void main(String[] args) {
        List<TestCase> suite = StandardSuite.cases();
        List<List<TestCase>> singles = suite.stream().map(List::of).toList();
        print("the first failure after a start", millis(attempts(singles.get(0), WRONG_PROGRAMS.get(0))));
        print("1 attempt, right", worst(singles, List.of(TestCase::endTime)));
        print("1 attempt, wrong", worst(singles, WRONG_PROGRAMS));
        print("the suite", worst(List.of(suite), WRONG_PROGRAMS));
        print(
                "1,099 generated games",
                worst(List.of(RandomCases.generate(Diagnoser.MAX_ATTEMPTS - 1, 0)), WRONG_PROGRAMS));
        print("1,099 games of 10,000 seconds", worst(List.of(longestGames()), WRONG_PROGRAMS));
        printTypicalLoop();
    }

    /** The mean over the tests' wrong programs, after a run through all of them to warm up. */
    private static void printTypicalLoop() {
        List<Solution> programs = Stream.concat(
                        MistakenPrograms.ALL.stream().map(MistakenPrograms.Mistaken::source),
                        UncataloguedPrograms.ALL.stream().map(UncataloguedPrograms.Uncatalogued::source))
                .map(Source::compile)
                .toList();
        List<List<Attempt>> rounds =
                programs.stream().flatMap(program -> roundsOf(program).stream()).toList();
        double total = rounds.stream().mapToDouble(DiagnosisTimes::millis).sum();
        print("a typical round of a wrong program", total / rounds.size());
        print("its whole loop", total / programs.size());
    }

    private static List<List<Attempt>> roundsOf(Solution program) {
        List<List<Attempt>> rounds = new ArrayList<>();
        List<Attempt> attempts = new ArrayList<>();
        for (List<Game> next = List.of(Samples.FIRST);
                !next.isEmpty();
                next = Diagnoser.diagnose(attempts).next()) {
            next.forEach(game -> attempts.add(program.attempt(game)));
            rounds.add(List.copyOf(attempts));
        }
        return rounds;
    }

    /** One short of the limit, so that the next game is still worked out. They differ in one apple. */
    private static List<TestCase> longestGames() {
        Game longest = Samples.longest();
        return IntStream.range(0, Diagnoser.MAX_ATTEMPTS - 1)
                .mapToObj(i -> {
                    List<Cell> apples = new ArrayList<>(longest.apples());
                    apples.set(0, new Cell(2 + i / 90, 2 + i % 90));
                    return TestCase.of("longest", Game.of(longest.boardSize(), apples, longest.turns()));
                })
                .toList();
    }

    private static double worst(List<List<TestCase>> requests, List<Function<TestCase, Long>> programs) {
        return requests.stream()
                .flatMap(cases -> programs.stream().map(program -> attempts(cases, program)))
                .mapToDouble(DiagnosisTimes::medianMillis)
                .max()
                .orElseThrow();
    }

    private static List<Attempt> attempts(List<TestCase> cases, Function<TestCase, Long> program) {
        return cases.stream()
                .map(each -> new Attempt(each.input(), each.game(), program.apply(each)))
                .toList();
    }

    private static double medianMillis(List<Attempt> attempts) {
        double[] times = new double[REPEATS];
        Arrays.setAll(times, i -> millis(attempts));
        Arrays.sort(times);
        return times[REPEATS / 2];
    }

    private static double millis(List<Attempt> attempts) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        DiagnosisResponse.of(Diagnoser.diagnose(attempts), Locale.ENGLISH);
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
    }

    private static void print(String request, double millis) {
        System.out.printf(Locale.ROOT, "%-34s %7.1f ms%n", request, millis);
    }
}
