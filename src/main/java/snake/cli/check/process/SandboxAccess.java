package snake.cli.check.process;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Lists what a process may see when it runs in a {@link Sandbox}.
 *
 * @param tool the compiler or interpreter, whose installation the process may read
 * @param build the folder of the program's build, which a compiler may write and a program may only read
 * @param runFolder the folder of one run, of which the program gets a copy; null for a compiler
 */
public record SandboxAccess(Path tool, Path build, @Nullable Path runFolder) {

    /** Returns the folder that the process works in. */
    Path ownFolder() {
        return runFolder == null ? build : runFolder;
    }
}
