package snake.browser;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import snake.SnakeSimulatorApplication;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The {@code check} command in a JVM of its own, to compare the page with. */
final class CheckProcess {
    private CheckProcess() {}

    /** What it prints with {@code --json}. */
    static JsonNode run(Path source, String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                SnakeSimulatorApplication.class.getName(),
                "check",
                "--json",
                source.toString()));
        command.addAll(List.of(options));
        Process check = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        byte[] report = check.getInputStream().readAllBytes();
        check.waitFor();
        return JsonMapper.shared().readTree(report);
    }

    /** Like {@link PageRunner#summaryOf}. */
    static String summaryOf(JsonNode report) {
        String mistakes = PageRunner.mistakesIn(report);
        return mistakes.isEmpty() ? report.at("/symptoms/0/code").asString("PASSED") : mistakes;
    }
}
