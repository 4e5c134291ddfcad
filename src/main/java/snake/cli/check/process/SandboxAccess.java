package snake.cli.check.process;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a process needs to see, if it is run in a {@link Sandbox}.
 *
 * @param tool the compiler or interpreter, whose installation it may read
 * @param build the folder of the program's build. A compiler may write there, and a program only read
 * @param runFolder that of one run of the program, of which it gets a copy; null for a compiler
 */
public record SandboxAccess(Path tool, Path build, @Nullable Path runFolder) {}
