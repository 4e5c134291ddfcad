package snake.cli.support;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

/** These options add generated cases to the standard suite. */
public final class SuiteOptions {
    private static final int MAX_RANDOM_CASES = 10_000;

    @Option(names = "--random", paramLabel = "N")
    public int randomCases;

    @Option(names = "--seed", paramLabel = "N")
    public long seed;

    public void validate() {
        UsageException.require(randomCases >= 0 && randomCases <= MAX_RANDOM_CASES, "--random");
    }

    public List<TestCase> cases() {
        return Stream.concat(StandardSuite.cases().stream(), RandomCases.generate(randomCases, seed).stream())
                .toList();
    }
}
