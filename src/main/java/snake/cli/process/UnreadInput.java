package snake.cli.process;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds out whether a command reads its standard input, by letting {@code cat} print what it leaves. */
public final class UnreadInput {
    private static final List<String> THEN_CAT = List.of("/bin/sh", "-c", "\"$@\" >/dev/null; cat", "sh");

    private UnreadInput() {}

    /** False on Windows, which has no such shell. {@code run} starts a command on the input. */
    public static boolean isLeftBy(
            List<String> command, String input, Platform platform, Function<List<String>, Execution> run) {
        List<String> probe = Stream.concat(THEN_CAT.stream(), command.stream()).toList();
        return !platform.isWindows() && run.apply(probe).output().equals(input);
    }
}
