package snake.cli.check.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snake.solver.judge.run.ResourceLimits;

/**
 * Says how to start a process.
 *
 * @param folder the working folder
 * @param environment changes to the inherited variables; an empty value removes one
 * @param charset the encoding in which the process prints
 * @param timeLimit the time after which the process is stopped
 * @param access what the process may see in the sandbox; null if it never runs in one, like the user's own command
 * @param limits the limits of a program that is judged, and so is measured; null for a tool
 */
public record Invocation(
        List<String> command,
        Path folder,
        Map<String, String> environment,
        Charset charset,
        Duration timeLimit,
        @Nullable SandboxAccess access,
        @Nullable ResourceLimits limits) {

    private static final Duration MAX_TOOL_TIME = Duration.ofMinutes(2);

    /** Returns the invocation of a tool or a trial, which is not measured. */
    public static Invocation ofTool(
            List<String> command, Path folder, Map<String, String> environment, @Nullable SandboxAccess access) {
        return new Invocation(command, folder, environment, UTF_8, MAX_TOOL_TIME, access, null);
    }

    Invocation withCommand(List<String> other) {
        return new Invocation(other, folder, environment, charset, timeLimit, access, limits);
    }
}
