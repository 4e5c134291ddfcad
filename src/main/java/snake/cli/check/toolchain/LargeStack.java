package snake.cli.check.toolchain;

import java.util.List;
import java.util.stream.Stream;
import snake.cli.support.Platform;

/** Judges let the stack take all of a program's memory. */
final class LargeStack {
    static final int KIB = 256 * 1024;

    private static final String SCRIPT = "ulimit -s " + KIB + " 2>/dev/null || ulimit -s $(ulimit -H -s); exec \"$@\"";

    private LargeStack() {}

    /** On Windows the size of the stack is part of the program's file, so the command stays as it is. */
    static List<String> wrap(List<String> command, Platform platform) {
        return platform.isWindows()
                ? command
                : Stream.concat(Stream.of("/bin/sh", "-c", SCRIPT, "sh"), command.stream())
                        .toList();
    }
}
