package snake.cli.check;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import snake.cli.check.output.CheckResult;
import snake.cli.check.output.CsvReport;
import snake.cli.check.output.JsonReport;
import snake.cli.check.output.ReportContext;
import snake.cli.check.output.TableReport;
import snake.cli.check.output.TextReport;
import snake.cli.check.process.BubblewrapSandbox;
import snake.cli.check.process.Sandbox;
import snake.cli.check.process.UserSandbox;
import snake.cli.check.submission.ClassExport;
import snake.cli.check.submission.SourceFinder;
import snake.cli.check.submission.Submission;
import snake.cli.support.Excerpt;
import snake.cli.support.ExitCode;
import snake.cli.support.GameFiles;
import snake.cli.support.HelpOption;
import snake.cli.support.OutputFiles;
import snake.cli.support.Terminal;
import snake.cli.support.UsageException;
import snake.core.format.GameFormat;
import snake.core.game.Strictness;
import snake.solver.diagnosis.report.DiagnosisReport.Counterexample;
import snake.solver.testcase.TestCase;
import tools.jackson.databind.json.JsonMapper;

/** The {@code check} command says why a solution is wrong, or which of many solutions are wrong. */
@Command(name = "check", sortOptions = false)
public final class CheckCommand implements Callable<Integer> {
    private static final int MAX_NAMES_SHOWN = 20;

    @Mixin
    final CheckOptions options;

    @Mixin
    final HelpOption help = new HelpOption();

    private final Terminal terminal;

    public CheckCommand(Terminal terminal) {
        this.options = new CheckOptions(terminal.platform());
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        options.validate();
        List<Path> paths = options.targets.paths();
        boolean many =
                options.students != null || paths.size() > 1 || paths.stream().anyMatch(Files::isDirectory);
        if (many && options.saveFile != null) {
            throw new UsageException("usage.saveMany");
        }
        SourceFinder.Found found = options.students == null
                ? SourceFinder.find(paths)
                : new SourceFinder.Found(
                        ClassExport.students(options.students, options.encoding), List.of(), List.of());
        List<TestCase> cases = cases();
        Sandbox sandbox = many && !options.noSandbox ? sandbox(found) : null;
        ReportFolder reports = claimOutputs(found);

        List<CheckResult> results = check(found.sources(), cases, sandbox, many);

        ReportContext context =
                new ReportContext(terminal.locale(), options.pageUrl, cases.size(), options.students != null);
        print(results, many, context);
        printLeftOut(found.others());
        if (reports != null) {
            reports.write(results, context);
            terminal.err().println(terminal.messages().get("progress.reports", String.valueOf(options.reportFolder)));
        }
        if (options.saveFile != null) {
            save(results.get(0), options.saveFile);
        }
        if (results.stream().anyMatch(CheckResult::isWrong)) {
            return ExitCode.WRONG_PROGRAM;
        }
        return results.stream().anyMatch(CheckResult::wasNotChecked) ? ExitCode.USAGE : ExitCode.OK;
    }

    /**
     * Opens the sandbox. Students' submissions must run in one. Other sources may be the user's own, so they run
     * without it if it cannot be opened.
     */
    private @Nullable Sandbox sandbox(SourceFinder.Found found) {
        List<Path> submitted = options.students == null ? found.sourceFiles() : List.of(options.students);
        if (options.separateUsers) {
            return UserSandbox.open(terminal.platform(), submitted);
        }
        List<Path> inputFile =
                Stream.ofNullable(options.inputFile).filter(Path::isAbsolute).toList();
        try {
            return BubblewrapSandbox.open(terminal.platform(), submitted, inputFile);
        } catch (UsageException e) {
            terminal.err().println(terminal.describe(e));
            if (options.students != null) {
                throw new UsageException("sandbox.waysOn");
            }
            terminal.err().println(terminal.messages().get("sandbox.goingOn"));
            return null;
        }
    }

    private @Nullable ReportFolder claimOutputs(SourceFinder.Found found) {
        OutputGuard guard = new OutputGuard(options, found.sourceFiles());
        List<String> programs = options.checksCommand()
                ? List.of(String.join(" ", options.targets.command()))
                : found.sources().stream().map(Submission::name).toList();
        ReportFolder reports =
                options.reportFolder == null ? null : new ReportFolder(options.reportFolder, programs, guard);
        Stream.of(options.csvFile, options.saveFile)
                .filter(file -> file != null && !file.toString().isEmpty())
                .forEach(guard::claim);
        return reports;
    }

    private List<CheckResult> check(
            List<Submission> submissions, List<TestCase> cases, @Nullable Sandbox sandbox, boolean many) {
        try (Checker checker = new Checker(options, cases, sandbox, terminal)) {
            if (many) {
                return checker.checkAll(submissions);
            }
            return List.of(
                    options.checksCommand()
                            ? checker.checkCommand(options.targets.command())
                            : checker.check(submissions.get(0)));
        }
    }

    private List<TestCase> cases() {
        Path given = options.caseFile;
        if (given == null) {
            return options.suite.cases();
        }
        return Files.isDirectory(given)
                ? CaseFolder.read(
                        given, file -> terminal.err().println(Excerpt.visible(SourceFinder.displayName(file)) + ":"))
                : List.of(TestCase.of("given", GameFiles.read(given, GameFormat.TEXT_3190, Strictness.STRICT)));
    }

    private void print(List<CheckResult> results, boolean many, ReportContext context) {
        Path csvFile = options.csvFile;
        if (csvFile != null && csvFile.toString().isEmpty()) {
            terminal.out().writeBytes(CsvReport.of(results, context));
            return;
        }
        if (options.json && many) {
            printJson(JsonReport.ofAll(results, context));
        } else if (options.json) {
            printJson(JsonReport.of(results.get(0), context));
        } else if (many) {
            new TableReport(context, terminal.out()).print(results);
        } else {
            new TextReport(context, terminal.out()).print(results.get(0));
        }
        if (csvFile != null) {
            OutputFiles.write(csvFile, CsvReport.of(results, context));
        }
    }

    /** Prints the report in UTF-8, whatever the terminal's encoding is. */
    private void printJson(Object report) {
        terminal.out().writeBytes(new JsonMapper().writeValueAsBytes(report));
        terminal.out().println();
    }

    private void printLeftOut(List<Path> files) {
        if (files.isEmpty()) {
            return;
        }
        String names = files.stream()
                .limit(MAX_NAMES_SHOWN)
                .map(file -> Excerpt.visible(SourceFinder.displayName(file)))
                .collect(joining(", ", "", files.size() > MAX_NAMES_SHOWN ? ", ..." : ""));
        terminal.err().println(terminal.messages().get("progress.leftOut", files.size(), names));
        terminal.err().println(terminal.messages().get("progress.tryStudents"));
    }

    private void save(CheckResult result, Path file) {
        Counterexample failure = result.report().diagnosis().counterexample();
        if (failure == null) {
            terminal.err().println(terminal.messages().get("progress.nothingSaved", file));
        } else {
            OutputFiles.write(file, failure.input().getBytes(US_ASCII));
            terminal.err().println(terminal.messages().get("progress.saved", file));
        }
    }
}
