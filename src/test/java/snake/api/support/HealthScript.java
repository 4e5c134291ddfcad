package snake.api.support;

import java.io.IOException;
import java.util.Map;

/** Runs the image's health check on this machine. */
public final class HealthScript {
    private HealthScript() {}

    public static boolean passes(Map<String, String> environment) throws IOException, InterruptedException {
        ProcessBuilder script = new ProcessBuilder("bash", "deploy/image/health")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        script.environment().keySet().removeIf(name -> name.startsWith("SERVER_") || name.startsWith("MANAGEMENT_"));
        script.environment().putAll(environment);
        return script.start().waitFor() == 0;
    }
}
