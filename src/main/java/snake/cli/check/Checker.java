package snake.cli.check;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import snake.cli.check.output.CheckResult;
import snake.cli.check.output.SubmissionOrigin;
import snake.cli.check.process.InputFile;
import snake.cli.check.process.ProcessRunner;
import snake.cli.check.process.Sandbox;
import snake.cli.check.process.Workspace;
import snake.cli.check.runner.CommandProgram;
import snake.cli.check.runner.CpuScheduler;
import snake.cli.check.runner.Program;
import snake.cli.check.runner.ProgressListener;
import snake.cli.check.runner.RunScheduler;
import snake.cli.check.submission.CandidateProgram;
import snake.cli.check.submission.Sources;
import snake.cli.check.submission.Submission;
import snake.cli.check.toolchain.CompileException;
import snake.cli.check.toolchain.SourceCompiler;
import snake.cli.check.toolchain.SourceProgram;
import snake.cli.support.Excerpt;
import snake.cli.support.Terminal;
import snake.cli.support.UsageException;
import snake.solver.judge.Judge;
import snake.solver.judge.Verdict;
import snake.solver.judge.report.CompileHint;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.ResourceLimits;
import snake.solver.testcase.TestCase;

/** Checks a command, one submission or many, and shows the progress. Closing it deletes all its temporary files. */
final class Checker implements AutoCloseable {
    private final CheckOptions options;
    private final List<TestCase> cases;
    private final Terminal terminal;
    private final @Nullable Sandbox sandbox;
    private final ProcessRunner runner;
    private final CpuScheduler cores;
    private final SourceCompiler compiler;

    Checker(CheckOptions options, List<TestCase> cases, @Nullable Sandbox sandbox, Terminal terminal) {
        this.options = options;
        this.cases = cases;
        this.sandbox = sandbox;
        this.terminal = terminal;
        Path inputFile = options.inputFile;
        // A source runs in a folder of its own, so a relative input file is made there and the user's is not touched.
        boolean inRunFolder = inputFile != null && !options.checksCommand() && !inputFile.isAbsolute();
        this.runner =
                ProcessRunner.open(terminal.platform(), inRunFolder ? null : reserve(inputFile, terminal), sandbox);
        this.cores = new CpuScheduler(options.jobs);
        this.compiler = new SourceCompiler(
                runner, cores, inRunFolder ? List.of(String.valueOf(inputFile)) : List.of(), options::limitsOf);
    }

    CheckResult checkCommand(List<String> command) {
        CommandProgram program = new CommandProgram(command, options.limitsOfCommand(), runner);
        return judge(String.join(" ", command), program, program.limits(), new ProgressMarks(terminal, cases.size()));
    }

    CheckResult check(Submission submission) {
        Sources sources = read(submission).programs().get(0).sources();
        return compileAndJudge(submission.name(), sources, new ProgressMarks(terminal, cases.size()));
    }

    /**
     * Checks many submissions. Several run at a time, so that no core idles while one compiles or is diagnosed. But if
     * they share a disk they take turns, so that none can fill it or delete files while another is running.
     */
    List<CheckResult> checkAll(List<Submission> submissions) {
        terminal.err()
                .println(terminal.messages()
                        .get(options.students == null ? "progress.files" : "progress.students", submissions.size()));
        AtomicInteger done = new AtomicInteger();
        ExecutorService programs =
                Executors.newFixedThreadPool(sandbox == null || sandbox.sharesTheDisk() ? 1 : cores.count());
        try {
            List<Future<CheckResult>> results = submissions.stream()
                    .map(each -> programs.submit(() -> announce(checkOneOfMany(each), done, submissions.size())))
                    .toList();
            return results.stream().map(CpuScheduler::await).toList();
        } finally {
            programs.shutdownNow();
        }
    }

    @Override
    public void close() {
        cores.close();
        runner.close();
    }

    /** Checks one submission of many. If it holds several programs, the best result counts. */
    private CheckResult checkOneOfMany(Submission submission) {
        try {
            Submission.Contents contents = read(submission);
            return BestProgram.of(
                    submission.student(),
                    contents.programs(),
                    candidate -> checkCandidate(submission, contents, candidate));
        } catch (UsageException e) {
            return notChecked(submission, e).from(new SubmissionOrigin(submission.student(), "", 0));
        }
    }

    private Submission.Contents read(Submission submission) {
        try (Workspace workspace = runner.workspace().newPart()) {
            return submission.read(workspace, options.encoding);
        }
    }

    private CheckResult checkCandidate(
            Submission submission, Submission.Contents contents, CandidateProgram candidate) {
        try {
            CheckResult result = compileAndJudge(submission.name(), candidate.sources(), new ProgressListener() {});
            MachineFaults.requireKnownEncoding(candidate.sources(), result.compilerOutput());
            MachineFaults.requireOwnFiles(result, contents::holdsFileLike);
            if (options.students != null || sandbox != null) {
                MachineFaults.requireModules(result);
            }
            return result;
        } catch (UsageException e) {
            return notChecked(submission, e);
        }
    }

    private CheckResult notChecked(Submission submission, UsageException reason) {
        runner.throwIfStopped();
        return CheckResult.withoutRuns(
                submission.name(), VerdictReport.notChecked(terminal.describe(reason), terminal.locale()));
    }

    private synchronized CheckResult announce(CheckResult result, AtomicInteger done, int total) {
        String status = terminal.messages().get(result.statusKey());
        terminal.err()
                .println(done.incrementAndGet() + "/" + total + " " + Excerpt.visible(result.name()) + ": " + status);
        return result;
    }

    private CheckResult compileAndJudge(String name, Sources sources, ProgressListener progress) {
        if (sources.isEmpty()) {
            return CheckResult.withoutRuns(name, VerdictReport.emptySource(terminal.locale()));
        }
        progress.onCompile();
        try (Workspace workspace = runner.workspace().newPart()) {
            SourceProgram program = compiler.compile(sources, workspace);
            CheckResult result = judge(name, program, program.limits(), progress);
            return program.lacksSanitizers()
                    ? result.withNote(terminal.messages().get("note.noSanitizers"))
                    : result;
        } catch (CompileException e) {
            List<String> hint =
                    CompileHint.find(sources.text(), e.output()).map(it -> it.sentence(terminal.locale())).stream()
                            .toList();
            return new CheckResult(name, VerdictReport.notCompiled(hint, terminal.locale()), List.of(), e.output());
        } finally {
            runner.throwIfStopped();
        }
    }

    private CheckResult judge(String name, Program program, ResourceLimits limits, ProgressListener progress) {
        CheckSettings settings = new CheckSettings(
                options.checksCommand() ? CheckSettings.Runner.COMMAND : CheckSettings.Runner.SOURCE,
                cases,
                options.caseFile != null,
                limits,
                terminal.platform().isWindows());
        RunScheduler scheduler = new RunScheduler(program, limits, cores, progress);
        Verdict verdict = scheduler.runUntilFinal(new Judge(settings, List.of()));
        return new CheckResult(name, VerdictReport.of(verdict, terminal.locale()), scheduler.runsOf(verdict), "");
    }

    private static @Nullable InputFile reserve(@Nullable Path path, Terminal terminal) {
        return path == null
                ? null
                : InputFile.reserve(
                        path, () -> terminal.err().println(terminal.messages().get("progress.waiting", path)));
    }
}
