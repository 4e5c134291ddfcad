package snake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Starts Java for a test. Without a bound, each JVM could take a quarter of the machine's memory. It lives for seconds, so
 * it does without the optimizing compiler.
 */
public final class Jvm {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Jvm() {}

    public static ProcessBuilder with(String... arguments) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-Xmx256m", "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    public static String serviceJar() {
        return System.getProperty("snake.jar");
    }
}
