package snake.cli.check.toolchain;

import java.util.List;
import snake.cli.check.process.Shell;
import snake.cli.support.Platform;

/** Raises a program's stack limit, because online judges let the stack take all of a program's memory. */
final class LargeStack {
    static final int KIB = 256 * 1024;

    private static final String SCRIPT = "ulimit -s " + KIB + " 2>/dev/null || ulimit -s $(ulimit -H -s); exec \"$@\"";

    private LargeStack() {}

    /** Wraps a command in a shell that raises the limit. On Windows the stack's size is set when linking instead. */
    static List<String> wrap(List<String> command, Platform platform) {
        return platform.isWindows() ? command : Shell.running(SCRIPT, command);
    }
}
