package snake.cli.check.toolchain;

import java.util.List;
import java.util.Map;
import snake.cli.check.submission.Sources;

/**
 * Says how to start a compiled program, in a folder that holds a copy of its sources.
 *
 * @param tool the path of the compiler or interpreter
 * @param sanitizedCommand the command that starts the build with sanitizers; empty if there is none
 */
record Build(
        Sources sources,
        String tool,
        List<String> command,
        List<String> sanitizedCommand,
        Map<String, String> environment) {}
