package snake.cli.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import snake.cli.process.Cores;
import snake.cli.process.Execution;
import snake.cli.process.Execution.Ending;
import snake.cli.process.Invocation;
import snake.cli.process.ProcessRunner;
import snake.cli.process.UsageException;
import snake.cli.process.Workspace;
import snake.cli.submission.Language;
import snake.cli.submission.SourceFile;
import snake.cli.submission.Sources;

/** C or C++, with GCC or Clang. It makes two builds side by side: one as a judge does, and one with sanitizers. */
final class NativeToolchain implements Toolchain {
    private static final String PLAIN = "plain.exe";
    private static final String SANITIZED = "sanitized.exe";
    private static final List<String> OPTIMIZE = List.of("-O2");
    /** Searched last, so that it serves only a library that lacks GCC's own header. */
    private static final String STAND_INS = "stand-ins";

    /** After an error, GCC also lists the options of the dialect that only other compilers know. */
    private static final Pattern NOTES_ON_OUR_OPTIONS = Pattern.compile("(?m)^cc1\\S*: .*-Wno-.*\\R?");

    private static final Duration LONGEST_TRIAL = Duration.ofSeconds(30);

    /** Sanitizers may compile and still not run, or not name a line. */
    private record Compiler(String path, boolean hasSanitizers) {}

    private final Dialect dialect;
    private final ProcessRunner runner;
    private final Cores cores;
    private @Nullable Compiler compiler;

    NativeToolchain(Dialect dialect, ProcessRunner runner, Cores cores) {
        this.dialect = dialect;
        this.runner = runner;
        this.cores = cores;
    }

    @Override
    public Build compile(Sources sources, Path folder) {
        try {
            return compileInAnyStandard(sources, folder);
        } catch (CompileException e) {
            Sources standard =
                    sources.language() == Language.CPP ? GccExtensions.spellOut(sources, e.output()) : sources;
            if (standard.equals(sources)) {
                throw e;
            }
            Build build = compileInAnyStandard(standard, folder);
            // Reports quote the solver's own lines.
            return new Build(sources, build.command(), build.sanitizedCommand(), build.environment());
        }
    }

    private Build compileInAnyStandard(Sources sources, Path folder) {
        Compiler found = compiler(sources);
        sources.copyTo(folder);
        Workspace.write(folder, STAND_INS + "/bits/stdc++.h", standInHeader());
        List<String> errors = new ArrayList<>();
        for (List<String> standard : dialect.standards()) {
            List<String> common = command(found.path(), standard, sources);
            Future<Execution> plainBuild = cores.submit(() -> build(common, OPTIMIZE, folder, PLAIN));
            boolean sanitized = found.hasSanitizers()
                    && cores.run(() -> build(common, Sanitizers.COMPILER_OPTIONS, folder, SANITIZED))
                            .succeeded();
            Execution result = Cores.await(plainBuild);
            if (result.succeeded()) {
                return new Build(
                        sources,
                        start(folder, PLAIN),
                        sanitized ? start(folder, SANITIZED) : List.of(),
                        Sanitizers.ENVIRONMENT);
            }
            if (result.ending() != Ending.EXITED) {
                throw new UsageException(
                        "source.compilerStopped", sources.entry().name());
            }
            errors.add(NOTES_ON_OUR_OPTIONS.matcher(result.errors()).replaceAll(""));
        }
        // The standard with the fewest complaints is the one that the program was written in.
        String fewest = Collections.min(errors, Comparator.comparing(output -> output.split("error: ", -1).length));
        throw new CompileException(sources.rename(fewest, folder));
    }

    private synchronized Compiler compiler(Sources sources) {
        if (compiler == null) {
            Tool tool =
                    Tool.find(dialect.compilers(), runner.platform(), sources, path -> tryOut(path, OPTIMIZE, PLAIN));
            Execution sanitized = tryOut(tool.path(), Sanitizers.COMPILER_OPTIONS, SANITIZED);
            compiler = new Compiler(tool.path(), Sanitizers.summarize(sanitized.errors(), dialect.trial()) != null);
        }
        return compiler;
    }

    /** The run of the trial program, or its build if that made nothing. */
    private Execution tryOut(String compilerPath, List<String> options, String program) {
        Path folder = runner.workspace().newFolder();
        dialect.trial().copyTo(folder);
        Execution built =
                build(command(compilerPath, dialect.standards().get(0), dialect.trial()), options, folder, program);
        if (!Files.exists(folder.resolve(program))) {
            return new Execution(built.ending(), built.exitCode(), "", built.errors() + built.output());
        }
        return runner.run(
                new Invocation(start(folder, program), folder, Sanitizers.ENVIRONMENT, UTF_8, LONGEST_TRIAL), "");
    }

    private List<String> command(String compilerPath, List<String> standard, Sources sources) {
        List<String> command = new ArrayList<>(List.of(compilerPath, "-idirafter", STAND_INS));
        command.addAll(dialect.options(standard));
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
            // Linked statically, so that it needs none of the compiler's DLLs.
            command.addAll(List.of("-static", "-Wl,--stack," + LargeStack.KIB * 1024));
        }
        return runner.runTool(command, folder);
    }

    private List<String> start(Path folder, String program) {
        return LargeStack.around(List.of(folder.resolve(program).toString()), runner.platform());
    }

    private static String standInHeader() {
        try {
            return IOUtils.resourceToString("toolchain/stdc++.h", UTF_8, NativeToolchain.class.getClassLoader());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
