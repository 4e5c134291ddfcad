package snake.cli.check.process;

import java.util.List;
import java.util.stream.Stream;

/** Makes commands that go through the system's shell. */
public final class Shell {

    private Shell() {}

    /** Returns the command that runs a script. The script finds the arguments from $1 on, and never parses them. */
    public static List<String> running(String script, List<String> arguments) {
        return Stream.concat(Stream.of("/bin/sh", "-c", script, "sh"), arguments.stream())
                .toList();
    }
}
