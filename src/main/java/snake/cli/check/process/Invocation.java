package snake.cli.check.process;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Says how to start a process.
 *
 * @param folder the working folder
 * @param environment changes to the inherited variables; an empty value removes one
 * @param charset the encoding in which the process prints
 * @param access what the process may see in the sandbox; null if it never runs in one, like the user's own command
 */
public record Invocation(
        List<String> command,
        Path folder,
        Map<String, String> environment,
        Charset charset,
        Duration timeLimit,
        @Nullable SandboxAccess access) {

    Invocation withCommand(List<String> other) {
        return new Invocation(other, folder, environment, charset, timeLimit, access);
    }
}
