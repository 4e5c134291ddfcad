package snake.cli.check.toolchain;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import snake.cli.check.process.CpuScheduler;
import snake.cli.check.process.Execution;
import snake.cli.check.process.ProcessRunner;
import snake.cli.check.process.Workspace;
import snake.cli.check.submission.SourceFile;
import snake.cli.check.submission.Sources;
import snake.cli.support.UsageException;
import snake.solver.judge.run.RunEnding;

/** Compiles and runs Java with the JDK that the checker itself runs on. */
record JavaToolchain(ProcessRunner runner, CpuScheduler cores) implements Toolchain {
    /** These options give the program an online judge's stack, and the quickest start. */
    private static final List<String> JVM_OPTIONS = List.of(
            "-Xss64m",
            "-Xmx512m",
            "-DONLINE_JUDGE=1",
            "-DBOJ=1",
            "-Dfile.encoding=UTF-8",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData");

    /** These variables are removed, because the JVM would announce them in the midst of what the program prints. */
    private static final Map<String, String> ENVIRONMENT =
            Map.of("JAVA_TOOL_OPTIONS", "", "JDK_JAVA_OPTIONS", "", "_JAVA_OPTIONS", "");

    private static final String JAVA =
            Path.of(System.getProperty("java.home", ""), "bin", "java").toString();

    /** The class is named as text, because a JRE could not load it. */
    private static final String COMPILER = "snake.cli.check.toolchain.JarCompiler";

    @Override
    public Build compile(Sources sources, Path folder) {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new UsageException("source.needsJdk");
        }
        sources.copyTo(folder);
        copyCompilerTo(folder);
        String paths = sources.files().stream().map(SourceFile::copyPath).collect(joining("\n"));
        Workspace.write(folder, "sources.txt", sources.entry().name().replace('\n', ' ') + "\n" + paths);
        Execution compilation = cores.run(() -> runner.compile(java("-cp", ".toolchain", COMPILER), folder));
        if (compilation.ending() != RunEnding.EXITED) {
            throw new UsageException("source.compilerStopped", sources.entry().name());
        }
        if (compilation.exitCode() == JarCompiler.SOURCES_AT_FAULT) {
            throw new CompileException(sources.rename(compilation.output(), folder));
        }
        if (!compilation.succeeded()) {
            throw new UsageException(
                    "source.compilerFailed",
                    sources.entry().name(),
                    compilation.errors().strip());
        }
        return new Build(
                sources, JAVA, java("-jar", folder.resolve("solution.jar").toString()), List.of(), ENVIRONMENT);
    }

    private static List<String> java(String... arguments) {
        return Stream.of(List.of(JAVA), JVM_OPTIONS, List.of(arguments))
                .flatMap(List::stream)
                .toList();
    }

    private static void copyCompilerTo(Path folder) {
        for (String type : List.of(COMPILER, COMPILER + "$AnyName")) {
            String file = type.replace('.', '/') + ".class";
            Workspace.write(folder, ".toolchain/" + file, ToolchainFiles.resource(file));
        }
    }
}
