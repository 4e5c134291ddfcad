package snake.cli.check.process;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to start a process.
 *
 * @param folder its working folder
 * @param environment changes to the inherited variables; an empty value removes one
 * @param charset that in which it prints
 * @param access null if no submitted code takes part, so that it needs no sandbox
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
