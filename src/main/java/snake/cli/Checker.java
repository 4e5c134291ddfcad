package snake.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import snake.cli.judge.Judge;
import snake.cli.judge.Progress;
import snake.cli.judge.Verdict;
import snake.cli.output.CheckResult;
import snake.cli.output.Excerpt;
import snake.cli.process.CommandProgram;
import snake.cli.process.Cores;
import snake.cli.process.InputFile;
import snake.cli.process.ProcessRunner;
import snake.cli.process.Program;
import snake.cli.process.UsageException;
import snake.cli.submission.Sources;
import snake.cli.submission.Submission;
import snake.cli.toolchain.CompileException;
import snake.cli.toolchain.SourceCompiler;
import snake.cli.toolchain.SourceProgram;
import snake.testcase.TestCase;

/** Checks a command, a submission or many, and shows how it is getting on. Closing it leaves nothing behind. */
final class Checker implements AutoCloseable {
    private final CheckOptions options;
    private final List<TestCase> cases;
    private final Terminal terminal;
    private final ProcessRunner runner;
    private final Cores cores;
    private final SourceCompiler compiler;

    Checker(CheckOptions options, List<TestCase> cases, Terminal terminal) {
        this.options = options;
        this.cases = cases;
        this.terminal = terminal;
        Path inputFile = options.inputFile;
        // For a source, a relative name lies in each run's own folder, and the user's file is not touched.
        boolean inRunFolder = inputFile != null && !options.checksCommand() && !inputFile.isAbsolute();
        this.runner = ProcessRunner.open(terminal.platform(), inRunFolder ? null : reserve(inputFile, terminal));
        this.cores = new Cores(options.jobs);
        this.compiler = new SourceCompiler(
                runner, cores, options.timeLimit(), inRunFolder ? List.of(String.valueOf(inputFile)) : List.of());
    }

    CheckResult checkCommand(List<String> command) {
        Verdict verdict = judge(new CommandProgram(command, runner), new ProgressMarks(terminal, cases.size()));
        return new CheckResult.Judged(String.join(" ", command), verdict, List.of());
    }

    CheckResult check(Submission submission) {
        return check(submission, new ProgressMarks(terminal, cases.size()));
    }

    /** Several programs at a time, so that no core idles while one of them compiles or is diagnosed. */
    List<CheckResult> checkAll(List<Submission> submissions) {
        terminal.err()
                .println(terminal.messages()
                        .get(options.students == null ? "progress.files" : "progress.students", submissions.size()));
        AtomicInteger done = new AtomicInteger();
        ExecutorService programs = Executors.newFixedThreadPool(cores.count());
        try {
            List<Future<CheckResult>> results = submissions.stream()
                    .map(each -> programs.submit(() -> announce(checkOneOfMany(each), done, submissions.size())))
                    .toList();
            return results.stream().map(Cores::await).toList();
        } finally {
            programs.shutdownNow();
        }
    }

    @Override
    public void close() {
        cores.close();
        runner.close();
    }

    private CheckResult checkOneOfMany(Submission submission) {
        try {
            return check(submission, new Progress() {});
        } catch (UsageException e) {
            return new CheckResult.NotChecked(submission.name(), terminal.describe(e));
        }
    }

    private synchronized CheckResult announce(CheckResult result, AtomicInteger done, int total) {
        String status = terminal.messages().get(result.statusKey());
        terminal.err()
                .println(done.incrementAndGet() + "/" + total + " " + Excerpt.visible(result.name()) + ": " + status);
        return result;
    }

    private CheckResult check(Submission submission, Progress progress) {
        String name = submission.name();
        try {
            Sources sources = submission.read(runner.workspace());
            if (sources.isEmpty()) {
                return new CheckResult.EmptySource(name);
            }
            progress.compiling();
            SourceProgram program = compiler.compile(sources);
            Verdict verdict = judge(program, progress);
            return new CheckResult.Judged(name, verdict, notes(program, verdict));
        } catch (CompileException e) {
            return new CheckResult.NotCompiled(name, e.output());
        } finally {
            runner.throwIfStopped();
        }
    }

    private Verdict judge(Program program, Progress progress) {
        Judge judge = new Judge(program, options.timeLimit(), cores, progress);
        return options.caseFile == null ? judge.judge(cases) : judge.judgeOnly(cases);
    }

    private List<String> notes(SourceProgram program, Verdict verdict) {
        List<String> notes = new ArrayList<>();
        if (verdict.kind() == Verdict.Kind.PASSED && options.caseFile == null && program.needsInputFile()) {
            notes.add(terminal.messages().get("note.readsFile"));
        }
        if (program.lacksSanitizers()) {
            notes.add(terminal.messages().get("note.noSanitizers"));
        }
        return notes;
    }

    private static @Nullable InputFile reserve(@Nullable Path path, Terminal terminal) {
        return path == null
                ? null
                : InputFile.reserve(
                        path, () -> terminal.err().println(terminal.messages().get("progress.waiting", path)));
    }
}
