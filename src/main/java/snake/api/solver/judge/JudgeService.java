package snake.api.solver.judge;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import snake.core.format.text.ContestProblem;
import snake.core.format.text.TextGame;
import snake.core.format.text.TextSource;
import snake.core.game.Strictness;
import snake.solver.judge.Judge;
import snake.solver.judge.Verdict;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.CompletedRun;
import snake.solver.judge.run.PlannedRun;
import snake.solver.judge.run.ResourceLimits;
import snake.solver.judge.run.RunUsage;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

/** Calls the judge with the settings under which the page checks a program. */
@Service
class JudgeService {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    /**
     * A program that passes the standard suite also gets these cases, since a run takes the page about a millisecond.
     */
    private static final List<TestCase> GENERATED = RandomCases.generate(300, 0);

    private static final Map<String, TestCase> CASES_BY_INPUT = Stream.concat(
                    StandardSuite.cases().stream(), GENERATED.stream())
            .collect(Collectors.toMap(TestCase::input, testCase -> testCase, (first, second) -> first));

    Verdict judge(JudgeRequest request) {
        TestCase onlyCase = request.onlyGame().isEmpty() ? null : anyGame(request.onlyGame());
        List<TestCase> cases = onlyCase == null ? suiteAfter(request.lastFailure()) : List.of(onlyCase);
        ResourceLimits limits = ResourceLimits.stoppingAt(TIME_LIMIT, request.memoryMib());
        CheckSettings settings =
                new CheckSettings(CheckSettings.Runner.BROWSER, cases, onlyCase != null, limits, false);
        List<CompletedRun> runs = request.runs().stream()
                .map(run -> {
                    TestCase game = onlyCase != null && run.game().equals(request.onlyGame())
                            ? onlyCase
                            : contestGame(run.game());
                    return new CompletedRun(
                            new PlannedRun(run.purpose(), game, run.withFile(), Duration.ofMillis(run.timeLimit())),
                            run.digest(),
                            RunUsage.NOT_MEASURED);
                })
                .toList();
        return new Judge(settings, onlyCase == null ? GENERATED : List.of()).judge(runs);
    }

    private static List<TestCase> suiteAfter(String lastFailure) {
        return lastFailure.isEmpty()
                ? StandardSuite.cases()
                : Stream.concat(Stream.of(contestGame(lastFailure)), StandardSuite.cases().stream())
                        .toList();
    }

    private static TestCase contestGame(String input) {
        TestCase known = CASES_BY_INPUT.get(input);
        return known == null ? TestCase.of("last-failure", TextGame.readContestInput(input)) : known;
    }

    private static TestCase anyGame(String input) {
        TextGame text = new TextGame(TextSource.of(input), ContestProblem.PROBLEM_3190, Strictness.LENIENT);
        return TestCase.of("given", text.readValid(Strictness.LENIENT));
    }
}
