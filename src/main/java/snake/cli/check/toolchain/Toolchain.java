package snake.cli.check.toolchain;

import java.nio.file.Path;
import snake.cli.check.submission.Sources;
import snake.cli.support.UsageException;

/** Compiles the sources of one language. */
interface Toolchain {
    /**
     * Compiles in {@code folder}, which is empty.
     *
     * @throws CompileException if the sources are at fault
     * @throws UsageException if the machine lacks the tool, or the tool does not work
     */
    Build compile(Sources sources, Path folder);
}
