package snake.cli.toolchain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import snake.cli.process.Cores;
import snake.cli.submission.Sources;

/** Java, with the JDK that is running. */
record JavaToolchain(Cores cores) implements Toolchain {
    /** A judge's stack, and the quickest start. */
    private static final List<String> JVM_OPTIONS = List.of(
            "-Xss64m",
            "-Xmx512m",
            "-DONLINE_JUDGE=1",
            "-Dfile.encoding=UTF-8",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData");

    /** The JVM would announce these on every run, in the midst of what the program prints. */
    private static final Map<String, String> ENVIRONMENT =
            Map.of("JAVA_TOOL_OPTIONS", "", "JDK_JAVA_OPTIONS", "", "_JAVA_OPTIONS", "");

    @Override
    public Build compile(Sources sources, Path folder) {
        // A JRE lacks the compiler's classes too, so none of them may be touched before this.
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw Tool.missing(sources, List.of("javac (JDK)"));
        }
        Path jar = cores.run(() -> JarCompiler.compile(sources, folder.resolve("solution.jar")));
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home", ""), "bin", "java").toString());
        command.addAll(JVM_OPTIONS);
        command.addAll(List.of("-jar", jar.toString()));
        return new Build(sources, command, List.of(), ENVIRONMENT);
    }
}
