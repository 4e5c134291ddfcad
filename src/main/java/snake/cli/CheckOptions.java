package snake.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.UnmatchedArgumentException;
import snake.cli.process.WrongCallException;

/** The arguments of {@code check}. The {@code cli} bundle describes them, in each language. */
final class CheckOptions {
    private static final int MOST_RANDOM_CASES = 10_000;
    private static final double SHORTEST_TIME_LIMIT = 0.1;
    private static final double LONGEST_TIME_LIMIT = 3600;
    /** What the JVM makes of an argument's bytes that the locale's character set does not have. */
    private static final String UNREADABLE = "\uFFFD";

    @Option(names = "--time-limit")
    double timeLimitSeconds = 5;

    @Option(names = "--random")
    int randomCases;

    @Option(names = "--seed")
    long seed;

    @Option(names = "--input-file")
    @Nullable
    Path inputFile;

    @Option(names = "--page-url")
    String pageUrl = "http://localhost:8080/";

    @Option(names = "--json")
    boolean json;

    @Option(names = {"-h", "--help"})
    boolean help;

    @Parameters
    List<String> command = new ArrayList<>();

    static CheckOptions parse(List<String> arguments) {
        if (arguments.stream().anyMatch(argument -> argument.contains(UNREADABLE))) {
            throw new WrongCallException("call.unreadable");
        }
        CheckOptions options = new CheckOptions();
        try {
            // From the command's first word on, every argument is the solver's, even one that starts with - or @.
            new CommandLine(options)
                    .setStopAtPositional(true)
                    .setExpandAtFiles(false)
                    .setOverwrittenOptionsAllowed(true)
                    .parseArgs(arguments.toArray(String[]::new));
        } catch (ParameterException e) {
            throw translate(e);
        }
        if (!options.help) {
            options.validate();
        }
        return options;
    }

    Duration timeLimit() {
        return Duration.ofMillis(Math.round(timeLimitSeconds * 1000));
    }

    private void validate() {
        require(timeLimitSeconds >= SHORTEST_TIME_LIMIT && timeLimitSeconds <= LONGEST_TIME_LIMIT, "--time-limit");
        require(randomCases >= 0 && randomCases <= MOST_RANDOM_CASES, "--random");
        require(pageUrl.matches("(?i)https?://[^\\s#?\\p{Cntrl}]+"), "--page-url");
        require(inputFile == null || !inputFile.toString().isEmpty(), "--input-file");
        if (command.isEmpty() || command.get(0).isBlank()) {
            throw new WrongCallException("call.noCommand");
        }
    }

    private static void require(boolean valid, String option) {
        if (!valid) {
            throw badValue(option);
        }
    }

    private static WrongCallException translate(ParameterException e) {
        if (e instanceof UnmatchedArgumentException unmatched) {
            return new WrongCallException(
                    "call.unknownOption", unmatched.getUnmatched().get(0));
        }
        Object spec = e instanceof MissingParameterException missing
                ? missing.getMissing().get(0)
                : e.getArgSpec();
        return spec instanceof OptionSpec option && !option.typeInfo().isBoolean()
                ? badValue(option.longestName())
                : new WrongCallException("call.badOptions");
    }

    private static WrongCallException badValue(String option) {
        return new WrongCallException("option." + option.substring("--".length()));
    }
}
