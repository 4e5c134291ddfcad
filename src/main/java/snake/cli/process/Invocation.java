package snake.cli.process;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * How to start a process.
 *
 * @param folder its working folder
 * @param environment changes to the inherited variables; an empty value removes one
 * @param charset that in which it prints
 */
public record Invocation(
        List<String> command, Path folder, Map<String, String> environment, Charset charset, Duration timeLimit) {}
