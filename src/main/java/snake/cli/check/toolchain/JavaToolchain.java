package snake.cli.check.toolchain;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import snake.cli.check.process.Execution;
import snake.cli.check.process.ProcessRunner;
import snake.cli.check.process.Workspace;
import snake.cli.check.runner.CpuScheduler;
import snake.cli.check.submission.SourceFile;
import snake.cli.check.submission.Sources;
import snake.cli.support.UsageException;
import snake.solver.judge.run.RunEnding;

/** Compiles and runs Java with the JDK that the checker itself runs on. */
record JavaToolchain(ProcessRunner runner, CpuScheduler cores) implements Toolchain {
    /** These options give an online judge's stack, and a collector that does not depend on the machine. */
    private static final List<String> COMMON_OPTIONS =
            List.of("-Xss64m", "-Dfile.encoding=UTF-8", "-XX:+UseSerialGC", "-XX:-UsePerfData");

    /** The compiler ends sooner without the optimizing JIT, which a judged program keeps. */
    private static final List<String> COMPILER_OPTIONS = List.of("-Xmx512m", "-XX:TieredStopAtLevel=1");

    /**
     * The heap starts small, so that a program's memory depends on what it keeps and not on the machine's size. It may
     * grow past any memory limit, so that the excess can be told.
     */
    private static final List<String> PROGRAM_OPTIONS = List.of("-Xms32m", "-Xmx8g", "-DONLINE_JUDGE=1", "-DBOJ=1");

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
        Execution compilation =
                cores.run(() -> runner.compile(java(COMPILER_OPTIONS, "-cp", ".toolchain", COMPILER), folder));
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
                sources,
                JAVA,
                java(PROGRAM_OPTIONS, "-jar", folder.resolve("solution.jar").toString()),
                List.of(),
                ENVIRONMENT);
    }

    private static List<String> java(List<String> options, String... arguments) {
        return Stream.of(List.of(JAVA), COMMON_OPTIONS, options, List.of(arguments))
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
