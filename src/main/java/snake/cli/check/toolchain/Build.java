package snake.cli.check.toolchain;

import java.util.List;
import java.util.Map;
import snake.cli.check.submission.Sources;

/**
 * A compiled program, and how to start it in a folder that holds a copy of its sources.
 *
 * @param tool its compiler or interpreter
 * @param sanitizedCommand starts the build with sanitizers; empty if there is none
 */
record Build(
        Sources sources,
        String tool,
        List<String> command,
        List<String> sanitizedCommand,
        Map<String, String> environment) {}
