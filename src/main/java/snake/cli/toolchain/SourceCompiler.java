package snake.cli.toolchain;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import snake.cli.process.Cores;
import snake.cli.process.Execution;
import snake.cli.process.Execution.Ending;
import snake.cli.process.FileEvidence;
import snake.cli.process.ProcessRunner;

/** Compiles source files, and finds out where each expects its input. */
public final class SourceCompiler {
    /** The statement's first sample. */
    private static final String TRIAL_INPUT = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";

    private static final String TRIAL_ANSWER = "9";

    private final ProcessRunner runner;
    private final Cores cores;
    private final Duration timeLimit;
    private final List<String> givenInputNames;
    private final PythonToolchain python;

    /** The input is offered under {@code givenInputNames} too, besides the names found in a source. */
    public SourceCompiler(ProcessRunner runner, Cores cores, Duration timeLimit, List<String> givenInputNames) {
        this.runner = runner;
        this.cores = cores;
        this.timeLimit = timeLimit;
        this.givenInputNames = givenInputNames;
        this.python = new PythonToolchain(runner, cores);
    }

    /** Throws as {@link Toolchain#compile} does. */
    public SourceProgram compile(Path file) {
        SourceFile source = SourceFile.read(file);
        Build build =
                toolchain(source.language()).compile(source, runner.workspace().newFolder());
        return runner.hasInputFile() ? cores.runAlone(() -> tryOut(build)) : cores.run(() -> tryOut(build));
    }

    private Toolchain toolchain(Language language) {
        return switch (language) {
            case PYTHON -> python;
            case C -> NativeToolchain.forC(runner, cores);
            case CPP -> NativeToolchain.forCpp(runner, cores);
            case JAVA -> new JavaToolchain(cores);
            case JAVASCRIPT -> new NodeToolchain(runner, cores);
        };
    }

    /**
     * First tries the program as a judge would, in an empty folder: some switch to files, for output too, only where
     * they find input.txt. One that fails gets the input under each name in its source, and the one that it missed.
     */
    private SourceProgram tryOut(Build build) {
        SourceProgram asOnAJudge = new SourceProgram(build, InputNames.NONE, runner, false);
        Execution trial = asOnAJudge.runWithoutSanitizers(TRIAL_INPUT, timeLimit);
        if (trial.succeeded() && trial.output().strip().equals(TRIAL_ANSWER)) {
            return asOnAJudge;
        }
        InputNames names = InputNames.NONE
                .plus(Stream.of("input.txt"))
                .plus(givenInputNames.stream())
                .plus(InputNames.candidatesIn(build.source().text()))
                .plus(FileEvidence.missingFile(trial).stream());
        return new SourceProgram(build, names, runner, trial.ending() == Ending.EXITED);
    }
}
