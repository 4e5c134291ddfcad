package snake.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Turns off this JVM's optimizing compiler, as {@code -XX:TieredStopAtLevel=1} would if a jar could name JVM options. A
 * check is over before that compiler pays off, and on a small machine it takes a core from the programs being checked.
 * scripts/benchmark-check measures what this saves.
 */
final class JitTuning {
    private JitTuning() {}

    static void excludeOptimizingCompiler() {
        try {
            Path directives = Files.createTempFile("snake-check-", ".json");
            try {
                Files.writeString(directives, "[{match: \"*.*\", c2: {Exclude: true}}]");
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "compilerDirectivesAdd",
                                new Object[] {new String[] {directives.toString()}},
                                new String[] {String[].class.getName()});
            } finally {
                Files.delete(directives);
            }
        } catch (IOException | JMException expected) {
            // The check is only a little slower without it.
        }
    }
}
