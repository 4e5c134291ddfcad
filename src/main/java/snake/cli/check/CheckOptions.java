package snake.cli.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static snake.cli.support.UsageException.require;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import snake.cli.check.submission.Language;
import snake.cli.check.toolchain.ContestLimits;
import snake.cli.support.Platform;
import snake.cli.support.SuiteOptions;
import snake.cli.support.UsageException;
import snake.solver.judge.run.ResourceLimits;

/** Holds the arguments of {@code check}. The {@code cli-help} bundle describes them in each language. */
final class CheckOptions {
    private static final int MAX_JOBS = 256;
    /** More parallel runs than this gain little, and each may take a gigabyte. */
    private static final int MAX_JOBS_BY_DEFAULT = 8;

    private static final double MIN_TIME_LIMIT = 0.1;
    private static final double MAX_TIME_LIMIT = 3600;
    private static final int MAX_MEMORY_LIMIT_MIB = 8192;
    private static final Duration COMMAND_TIME_LIMIT = Duration.ofSeconds(5);

    @Option(names = "--students", paramLabel = "FOLDER|ZIP")
    @Nullable
    Path students;

    @Option(names = "--reports", paramLabel = "FOLDER")
    @Nullable
    Path reportFolder;

    @Option(names = "--no-sandbox")
    boolean noSandbox;

    @Option(names = "--separate-users")
    boolean separateUsers;

    @Option(names = "--encoding", paramLabel = "NAME")
    @Nullable
    Charset encoding;

    @Option(names = "--time-limit", paramLabel = "SECONDS")
    @Nullable
    Double timeLimitSeconds;

    @Option(names = "--memory-limit", paramLabel = "MIB")
    @Nullable
    Integer memoryLimitMib;

    @Mixin
    final SuiteOptions suite = new SuiteOptions();

    @Option(names = "--jobs", paramLabel = "N")
    int jobs = Math.min(MAX_JOBS_BY_DEFAULT, Runtime.getRuntime().availableProcessors());

    @Option(names = "--input-file", paramLabel = "PATH")
    @Nullable
    Path inputFile;

    @Option(names = "--save", paramLabel = "FILE")
    @Nullable
    Path saveFile;

    @Option(names = "--case", paramLabel = "FILE|FOLDER")
    @Nullable
    Path caseFile;

    @Option(names = "--page-url", paramLabel = "URL")
    String pageUrl = "http://localhost:8080/";

    @Option(names = "--json")
    boolean json;

    /** An empty path stands for standard output. */
    @Option(names = "--csv", paramLabel = "FILE.csv", arity = "0..1", preprocessor = OptionalCsvFile.class)
    @Nullable
    Path csvFile;

    @Parameters(index = "0..*", arity = "0..*", parameterConsumer = Targets.Consumer.class, hidden = true)
    Targets targets;

    CheckOptions(Platform platform) {
        targets = new Targets(platform);
    }

    boolean checksCommand() {
        return !targets.command().isEmpty();
    }

    /** Returns the contest's limits for a source, as far as the options do not replace them. */
    ResourceLimits limitsOf(Language language) {
        ResourceLimits contest = ContestLimits.of(language);
        return ResourceLimits.ofCpuTime(
                timeLimitOr(requireNonNull(contest.cpuTime())),
                requireNonNullElse(memoryLimitMib, contest.memoryMib()));
    }

    /** Returns the limits of a command. Its language is unknown, so the contest's limits cannot be applied. */
    ResourceLimits limitsOfCommand() {
        return ResourceLimits.ofWallTime(
                timeLimitOr(COMMAND_TIME_LIMIT), requireNonNullElse(memoryLimitMib, ResourceLimits.STOP_MEMORY_MIB));
    }

    private Duration timeLimitOr(Duration usual) {
        return timeLimitSeconds == null ? usual : Duration.ofMillis(Math.round(timeLimitSeconds * 1000));
    }

    void validate() {
        require(
                timeLimitSeconds == null || (timeLimitSeconds >= MIN_TIME_LIMIT && timeLimitSeconds <= MAX_TIME_LIMIT),
                "--time-limit");
        require(
                memoryLimitMib == null || (memoryLimitMib >= 1 && memoryLimitMib <= MAX_MEMORY_LIMIT_MIB),
                "--memory-limit");
        suite.validate();
        require(jobs >= 1 && jobs <= MAX_JOBS, "--jobs");
        require(pageUrl.matches("(?i)https?://[^\\s#?\\p{Cntrl}]+"), "--page-url");
        require(inputFile == null || !inputFile.toString().isEmpty(), "--input-file");
        // If the value of --save is forgotten, the option takes the solution's name, and would overwrite the solution.
        require(saveFile == null || (!saveFile.toString().isEmpty() && !isSource(saveFile)), "--save");
        require(reportFolder == null || !reportFolder.toString().isEmpty(), "--reports");
        require(students == null || (!students.toString().isEmpty() && targets.isEmpty()), "--students");
        if (students == null && targets.isEmpty()) {
            throw new UsageException("usage.nothingToCheck");
        }
        if (checksCommand() && targets.command().get(0).toLowerCase(Locale.ROOT).endsWith(".zip")) {
            throw new UsageException("usage.zip", targets.command().get(0));
        }
        if (json && csvFile != null && csvFile.toString().isEmpty()) {
            throw new UsageException("usage.conflict", "--json", "--csv");
        }
        if (caseFile != null && suite.randomCases > 0) {
            throw new UsageException("usage.conflict", "--case", "--random");
        }
    }

    private static boolean isSource(Path file) {
        return Language.of(file.toString()).isPresent();
    }

    /** Lets {@code --csv} take the next argument only if that names a CSV file, and not the folder to check. */
    static final class OptionalCsvFile implements IParameterPreprocessor {
        @Override
        @SuppressWarnings("JdkObsolete") // Picocli's interface takes a Stack.
        public boolean preprocess(Stack<String> rest, CommandSpec command, ArgSpec option, Map<String, Object> info) {
            boolean attached = "=".equals(info.get("separator"));
            if (!attached
                    && (rest.isEmpty() || !rest.peek().toLowerCase(Locale.ROOT).endsWith(".csv"))) {
                option.setValue(Path.of(""));
                return true;
            }
            return false;
        }
    }
}
