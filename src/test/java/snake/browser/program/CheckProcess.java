package snake.browser.program;

import java.io.IOException;
import java.nio.file.Path;
import snake.Jvm;
import snake.SnakeSimulatorApplication;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The {@code check} command in a JVM of its own, to compare the page with. */
final class CheckProcess {
    private CheckProcess() {}

    /** What it prints with {@code --json}. */
    static JsonNode run(Path source) throws IOException, InterruptedException {
        Process check = new ProcessBuilder(
                        Jvm.JAVA,
                        "-cp",
                        System.getProperty("java.class.path"),
                        SnakeSimulatorApplication.class.getName(),
                        "check",
                        "--json",
                        source.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        byte[] report = check.getInputStream().readAllBytes();
        check.waitFor();
        return JsonMapper.shared().readTree(report);
    }

    /** Like {@link PageRunner#summaryOf}. */
    static String summaryOf(JsonNode report) {
        if (report.required("allPassed").asBoolean()) {
            return "PASSED";
        }
        String mistakes = PageRunner.mistakesIn(report);
        return mistakes.isEmpty() ? report.requiredAt("/symptoms/0/code").asString() : mistakes;
    }
}
