package snake.cli.check.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Looks at processes that a test started. */
public final class Processes {
    private Processes() {}

    /** A killed orphan stays listed until something reaps it, which in a container may be never. */
    public static boolean isRunning(String pid) {
        try {
            return !Files.readString(Path.of("/proc", pid.strip(), "stat")).contains(") Z ");
        } catch (IOException gone) {
            return false;
        }
    }
}
