package snake.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import snake.cli.process.UsageException;
import snake.cli.report.CheckResult;
import snake.cli.report.CsvReport;
import snake.cli.report.Excerpt;
import snake.cli.report.JsonReport;
import snake.cli.report.ReportContext;
import snake.cli.report.TableReport;
import snake.cli.report.TextReport;
import snake.cli.source.SourceFinder;
import snake.cli.verdict.Run;
import snake.format.GameFormat;
import snake.game.Strictness;
import snake.testcase.RandomCases;
import snake.testcase.StandardSuite;
import snake.testcase.TestCase;

/** {@code check solution.py}: says why a solution is wrong, or which of many are. */
final class CheckCommand {
    private static final int MOST_NAMES_SHOWN = 20;

    private final CheckOptions options;
    private final Terminal terminal;
    private final ReportContext context;
    private final List<Path> paths;

    private CheckCommand(CheckOptions options, Terminal terminal) {
        this.options = options;
        this.terminal = terminal;
        this.paths = options.targetsAreSources
                ? options.targets.stream().map(CheckCommand::toPath).toList()
                : List.of();
        this.context = new ReportContext(
                terminal.locale(),
                options.timeLimit(),
                options.inputFile,
                options.pageUrl,
                options.caseFile != null,
                !options.targetsAreSources,
                terminal.platform().isWindows());
    }

    static int run(List<String> arguments, Terminal terminal) {
        CheckOptions options = CheckOptions.parse(arguments, terminal.platform());
        if (options.help) {
            terminal.out().println(terminal.messages().get("help.check"));
            return ExitCode.OK;
        }
        return new CheckCommand(options, terminal).run();
    }

    private int run() {
        boolean many = paths.size() > 1 || paths.stream().anyMatch(Files::isDirectory);
        if (many && options.saveFile != null) {
            throw new UsageException("usage.saveMany");
        }
        SourceFinder.Found found = SourceFinder.find(paths);
        List<CheckResult> results = check(found.sources(), many);
        print(results, many);
        printLeftOut(found.others());
        if (options.saveFile != null) {
            save(results.get(0), options.saveFile);
        }
        if (results.stream().anyMatch(CheckResult::isWrong)) {
            return ExitCode.WRONG_PROGRAM;
        }
        return results.stream().anyMatch(CheckResult.NotChecked.class::isInstance) ? ExitCode.USAGE : ExitCode.OK;
    }

    private List<CheckResult> check(List<Path> files, boolean many) {
        try (Checker checker = new Checker(options, cases(), terminal)) {
            if (many) {
                return checker.checkSources(files);
            }
            return List.of(files.isEmpty() ? checker.checkCommand(options.targets) : checker.checkSource(files.get(0)));
        }
    }

    private List<TestCase> cases() {
        if (options.caseFile != null) {
            return List.of(
                    TestCase.of("given", GameFiles.read(options.caseFile, GameFormat.TEXT_3190, Strictness.STRICT)));
        }
        List<TestCase> cases = new ArrayList<>(StandardSuite.cases());
        cases.addAll(RandomCases.generate(options.randomCases, options.seed));
        return cases;
    }

    private void print(List<CheckResult> results, boolean many) {
        Path csvFile = options.csvFile;
        if (csvFile != null && csvFile.toString().isEmpty()) {
            terminal.out().writeBytes(CsvReport.of(results, context));
            return;
        }
        if (options.json && many) {
            new JsonReport(context, terminal.out()).print(results);
        } else if (options.json) {
            new JsonReport(context, terminal.out()).print(results.get(0));
        } else if (many) {
            new TableReport(context, terminal.out()).print(results);
        } else {
            new TextReport(context, terminal.out()).print(results.get(0));
        }
        if (csvFile != null) {
            write(csvFile, CsvReport.of(results, context));
        }
    }

    private void printLeftOut(List<Path> files) {
        if (files.isEmpty()) {
            return;
        }
        String names = files.stream()
                .limit(MOST_NAMES_SHOWN)
                .map(file -> Excerpt.visible(SourceFinder.displayName(file)))
                .collect(joining(", ", "", files.size() > MOST_NAMES_SHOWN ? ", ..." : ""));
        terminal.err().println(terminal.messages().get("progress.leftOut", files.size(), names));
    }

    private void save(CheckResult result, Path file) {
        Run run = result instanceof CheckResult.Judged judged ? judged.verdict().counterexample() : null;
        if (run == null) {
            terminal.err().println(terminal.messages().get("progress.nothingSaved", file));
        } else {
            write(file, run.testCase().input().getBytes(US_ASCII));
            terminal.err().println(terminal.messages().get("progress.saved", file));
        }
    }

    private static void write(Path file, byte[] content) {
        try {
            Files.write(file, content);
        } catch (IOException e) {
            throw new UsageException("file.unwritable", file);
        }
    }

    /** Windows refuses the * of a pattern that matched no file. */
    private static Path toPath(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new UsageException("file.notFound", name);
        }
    }
}
