package snake.cli;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;
import snake.cli.process.UsageException;
import snake.testcase.RandomCases;
import snake.testcase.StandardSuite;
import snake.testcase.TestCase;

/** The options that add generated cases to the standard suite. */
final class SuiteOptions {
    private static final int MOST_RANDOM_CASES = 10_000;

    @Option(names = "--random", paramLabel = "N")
    int randomCases;

    @Option(names = "--seed", paramLabel = "N")
    long seed;

    void validate() {
        UsageException.require(randomCases >= 0 && randomCases <= MOST_RANDOM_CASES, "--random");
    }

    List<TestCase> cases() {
        return Stream.concat(StandardSuite.cases().stream(), RandomCases.generate(randomCases, seed).stream())
                .toList();
    }
}
