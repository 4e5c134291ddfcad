package snake.cli.toolchain;

import java.util.List;
import java.util.Map;

/**
 * A compiled source, and how to start it in a folder that holds a copy of that source.
 *
 * @param sanitizedCommand starts the build with sanitizers; empty if there is none
 */
record Build(SourceFile source, List<String> command, List<String> sanitizedCommand, Map<String, String> environment) {}
