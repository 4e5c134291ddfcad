package snake.cli.check.toolchain;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.cli.check.process.Execution;
import snake.cli.check.process.Invocation;
import snake.cli.check.process.ProcessRunner;
import snake.cli.check.process.SandboxAccess;
import snake.cli.check.runner.CpuScheduler;
import snake.cli.check.submission.Language;
import snake.cli.check.submission.SourceFile;
import snake.cli.check.submission.Sources;
import snake.cli.support.UsageException;
import snake.solver.judge.run.RunEnding;

/** Compiles C or C++ with GCC or Clang. It makes two builds in parallel: a plain one, and one with sanitizers. */
final class NativeToolchain implements Toolchain {
    private static final String PLAIN = "plain.exe";
    private static final String SANITIZED = "sanitized.exe";
    private static final List<String> OPTIMIZE = List.of("-O2");
    /** After an error, GCC also lists the options that only other compilers know. This pattern removes those lines. */
    private static final Pattern NOTES_ON_OUR_OPTIONS = Pattern.compile("(?m)^cc1\\S*: .*-Wno-.*\\R?");

    /** This program prints which compiler built it, and then reads just past its memory to test the sanitizers. */
    private static final String TRIAL = """
            #include <stdio.h>
            #include <stdlib.h>
            #ifdef __cplusplus
            #include <cstddef>
            #endif
            int main(void) {
                volatile char *cells = (char *) calloc(1, 1);
            #ifdef __clang__
                puts("clang");
            #else
                puts("gcc");
            #endif
                return cells[1] & 0;
            }
            """;

    /** {@code hasSanitizers} is true only if the sanitized trial program ran, and reported the line of its bad read. */
    private record Compiler(String path, boolean isClang, boolean hasSanitizers) {}

    private final Sources trial;
    private final ProcessRunner runner;
    private final CpuScheduler cores;
    private @Nullable Compiler compiler;

    NativeToolchain(Language language, ProcessRunner runner, CpuScheduler cores) {
        String name = language == Language.C ? "submitted.c" : "submitted.cpp";
        this.trial = new Sources(language, List.of(new SourceFile(name, name, TRIAL)));
        this.runner = runner;
        this.cores = cores;
    }

    @Override
    public Build compile(Sources sources, Path folder) {
        Compiler found = compiler(sources);
        ToolchainFiles.copyHeadersTo(folder);
        List<String> errors = new ArrayList<>();
        for (Dialect.Standard standard : Dialect.ONLINE_JUDGE.standards(sources.language())) {
            if (errors.isEmpty()
                    || !found.isClang()
                    || Pattern.compile(standard.mayCure())
                            .matcher(errors.get(0))
                            .find()) {
                try {
                    Build build = compileWithRewrites(found, standard, sources, folder);
                    // The build keeps the original sources, so that reports quote the solver's own lines and not
                    // rewritten ones.
                    return new Build(
                            sources, build.tool(), build.command(), build.sanitizedCommand(), build.environment());
                } catch (CompileException e) {
                    errors.add(e.output());
                }
            }
        }
        // The standard with the fewest errors is probably the program's own. Errors without a line are about an option.
        throw new CompileException(errors.stream()
                .filter(output -> sources.firstLineIn(output).isPresent())
                .min(Comparator.comparing(output -> output.split("error: ", -1).length))
                .orElse(errors.get(0)));
    }

    private Build compileWithRewrites(Compiler found, Dialect.Standard standard, Sources sources, Path folder) {
        try {
            return compileAsItIs(found, standard, sources, folder);
        } catch (CompileException e) {
            Sources rewritten = Dialect.ONLINE_JUDGE.rewrite(sources, e.output());
            if (!found.isClang() || sources.language() == Language.C || rewritten.equals(sources)) {
                throw e;
            }
            return compileWithRewrites(found, standard, rewritten, folder);
        }
    }

    private Build compileAsItIs(Compiler found, Dialect.Standard standard, Sources sources, Path folder) {
        sources.copyTo(folder);
        List<String> common = command(found.path(), Dialect.ONLINE_JUDGE.options(standard, found.isClang()), sources);
        Future<Execution> plainBuild = cores.submit(() -> build(common, OPTIMIZE, folder, PLAIN));
        boolean sanitized = found.hasSanitizers()
                && cores.run(() -> build(common, Sanitizers.COMPILER_OPTIONS, folder, SANITIZED))
                        .succeeded();
        Execution result = CpuScheduler.await(plainBuild);
        if (result.ending() != RunEnding.EXITED) {
            throw new UsageException("source.compilerStopped", sources.entry().name());
        }
        if (!result.succeeded()) {
            throw new CompileException(
                    sources.rename(NOTES_ON_OUR_OPTIONS.matcher(result.errors()).replaceAll(""), folder));
        }
        return new Build(
                sources,
                found.path(),
                start(folder, PLAIN),
                sanitized ? start(folder, SANITIZED) : List.of(),
                Sanitizers.ENVIRONMENT);
    }

    private synchronized Compiler compiler(Sources sources) {
        if (compiler == null) {
            List<String> names =
                    trial.language() == Language.C ? List.of("gcc", "clang", "cc") : List.of("g++", "clang++", "c++");
            Tool tool = Tool.find(names, runner.platform(), sources, path -> tryOut(path, OPTIMIZE, PLAIN));
            Execution sanitized = tryOut(tool.path(), Sanitizers.COMPILER_OPTIONS, SANITIZED);
            compiler = new Compiler(
                    tool.path(),
                    tool.trialOutput().contains("clang"),
                    Sanitizers.summarize(sanitized.errors(), trial) != null);
        }
        return compiler;
    }

    /** Builds and runs the trial program. If the build makes nothing, it returns the build's result instead. */
    private Execution tryOut(String compilerPath, List<String> options, String program) {
        Path folder = runner.workspace().newFolder();
        ToolchainFiles.copyHeadersTo(folder);
        trial.copyTo(folder);
        List<String> standard =
                Dialect.ONLINE_JUDGE.standards(trial.language()).get(0).options();
        Execution built = build(command(compilerPath, standard, trial), options, folder, program);
        if (!Files.exists(folder.resolve(program))) {
            return new Execution(built.ending(), built.exitCode(), "", built.errors() + built.output());
        }
        Path runFolder = runner.workspace().newFolder();
        SandboxAccess access = new SandboxAccess(Path.of(compilerPath), folder, runFolder);
        return runner.run(Invocation.ofTool(start(folder, program), runFolder, Sanitizers.ENVIRONMENT, access), "");
    }

    private static List<String> command(String compilerPath, List<String> options, Sources sources) {
        // This folder is searched last, so that our stdc++.h is used only where the library lacks GCC's own.
        List<String> command = new ArrayList<>(List.of(compilerPath, "-idirafter", ".toolchain/include"));
        command.addAll(options);
        sources.files().stream()
                .filter(SourceFile::isHeader)
                .forEach(header -> command.addAll(List.of("-iquote", "./" + header.copyFolder())));
        sources.translationUnits().forEach(file -> command.add(file.copyArgument()));
        return command;
    }

    private Execution build(List<String> common, List<String> options, Path folder, String program) {
        List<String> command = new ArrayList<>(common);
        command.addAll(options);
        command.addAll(List.of("-o", program, "-lm"));
        if (runner.platform().isWindows()) {
            // The program is linked statically, so that it needs none of the compiler's DLLs.
            command.addAll(List.of("-static", "-Wl,--stack," + LargeStack.KIB * 1024));
        }
        return runner.compile(command, folder);
    }

    private List<String> start(Path folder, String program) {
        return LargeStack.wrap(List.of(folder.resolve(program).toString()), runner.platform());
    }
}
