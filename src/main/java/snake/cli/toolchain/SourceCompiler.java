package snake.cli.toolchain;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import snake.cli.process.Cores;
import snake.cli.process.Execution;
import snake.cli.process.Execution.Ending;
import snake.cli.process.FileEvidence;
import snake.cli.process.ProcessRunner;
import snake.cli.submission.Language;
import snake.cli.submission.SourceFile;
import snake.cli.submission.Sources;

/** Compiles source files, and finds out where each expects its input. */
public final class SourceCompiler {
    /** The statement's first sample. */
    private static final String TRIAL_INPUT = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";

    private static final String TRIAL_ANSWER = "9";

    private final ProcessRunner runner;
    private final Cores cores;
    private final Duration timeLimit;
    private final List<String> givenInputNames;
    private final Map<Language, Toolchain> toolchains;

    /** The input is offered under {@code givenInputNames} too, besides the names found in a source. */
    public SourceCompiler(ProcessRunner runner, Cores cores, Duration timeLimit, List<String> givenInputNames) {
        this.runner = runner;
        this.cores = cores;
        this.timeLimit = timeLimit;
        this.givenInputNames = givenInputNames;
        this.toolchains = Map.of(
                Language.PYTHON, new PythonToolchain(runner, cores),
                Language.C, new NativeToolchain(Dialect.C, runner, cores),
                Language.CPP, new NativeToolchain(Dialect.CPP, runner, cores),
                Language.JAVA, new JavaToolchain(cores),
                Language.JAVASCRIPT, new NodeToolchain(runner, cores));
    }

    /** Throws as {@link Toolchain#compile} does. */
    public SourceProgram compile(Sources sources) {
        Toolchain toolchain = Objects.requireNonNull(toolchains.get(sources.language()));
        Build build = toolchain.compile(sources, runner.workspace().newFolder());
        return runner.hasInputFile() ? cores.runAlone(() -> tryOut(build)) : cores.run(() -> tryOut(build));
    }

    /**
     * First tries the program as a judge would, in an empty folder: some switch to files, for output too, only where
     * they find input.txt. One that fails gets the input under each name in its source, and the one that it missed.
     */
    private SourceProgram tryOut(Build build) {
        String text = build.sources().files().stream().map(SourceFile::text).collect(joining("\n"));
        InputNames standardInput = InputNames.NONE.plus(InputNames.relativeDevStdinIn(text));
        SourceProgram asOnAJudge = new SourceProgram(build, standardInput, runner, false);
        Execution trial = asOnAJudge.runWithoutSanitizers(TRIAL_INPUT, timeLimit);
        if (trial.succeeded() && trial.output().strip().equals(TRIAL_ANSWER)) {
            return asOnAJudge;
        }
        InputNames names = standardInput
                .plus(Stream.of("input.txt"))
                .plus(givenInputNames.stream())
                .plus(InputNames.candidatesIn(text))
                .plus(FileEvidence.missingFile(trial).stream());
        return new SourceProgram(build, names, runner, trial.ending() == Ending.EXITED);
    }
}
