package snake.cli.check.toolchain;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import snake.cli.check.process.ProcessRunner;
import snake.cli.check.process.Workspace;
import snake.cli.check.runner.CpuScheduler;
import snake.cli.check.submission.Language;
import snake.cli.check.submission.Sources;
import snake.cli.support.UsageException;
import snake.solver.judge.run.ResourceLimits;

/** Compiles source files with the toolchain of their language. */
public final class SourceCompiler {
    private final ProcessRunner runner;
    private final List<String> givenInputNames;
    private final Function<Language, ResourceLimits> limits;
    private final Map<Language, Toolchain> toolchains;

    /** A program that reads a file finds the input under {@code givenInputNames}, and under the names in its source. */
    public SourceCompiler(
            ProcessRunner runner,
            CpuScheduler cores,
            List<String> givenInputNames,
            Function<Language, ResourceLimits> limits) {
        this.runner = runner;
        this.givenInputNames = givenInputNames;
        this.limits = limits;
        this.toolchains = Map.of(
                Language.PYTHON, new PythonToolchain(runner, cores),
                Language.C, new NativeToolchain(Language.C, runner, cores),
                Language.CPP, new NativeToolchain(Language.CPP, runner, cores),
                Language.JAVA, new JavaToolchain(runner, cores),
                Language.JAVASCRIPT, new NodeToolchain(runner, cores));
    }

    /**
     * Compiles the sources. If that fails, it tries once more without the files that the program does not seem to use,
     * so that a broken leftover costs no marks. It throws the same exceptions as {@link Toolchain#compile}.
     */
    public SourceProgram compile(Sources sources, Workspace workspace) {
        try {
            return compileInNewFolder(sources, workspace);
        } catch (CompileException e) {
            Sources used = sources.withoutUnusedFiles();
            if (used.files().size() == sources.files().size()) {
                throw e;
            }
            if (sources.hasRivalFiles()) {
                throw new UsageException("source.rivalFiles", sources.entry().name());
            }
            return compileInNewFolder(used, workspace);
        }
    }

    private SourceProgram compileInNewFolder(Sources sources, Workspace workspace) {
        Toolchain toolchain = Objects.requireNonNull(toolchains.get(sources.language()));
        Path folder = workspace.newFolder();
        return SourceProgram.asOnAJudge(
                toolchain.compile(sources, folder),
                folder,
                workspace,
                runner,
                limits.apply(sources.language()),
                givenInputNames);
    }
}
