package snake.api;

import java.io.IOException;
import java.util.Map;

/** Runs the image's health check on this machine. */
final class HealthScript {
    private HealthScript() {}

    static boolean passes(Map<String, String> environment) throws IOException, InterruptedException {
        ProcessBuilder script = new ProcessBuilder("bash", "deploy/image/health")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        script.environment().keySet().removeIf(name -> name.startsWith("SERVER_") || name.startsWith("MANAGEMENT_"));
        script.environment().putAll(environment);
        return script.start().waitFor() == 0;
    }
}
