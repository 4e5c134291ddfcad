package snake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import snake.api.RawClient;

class ServiceJarIT {
    private static final String SIMULATIONS = "/api/v1/simulations";

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no SIGTERM")
    void runsWhereverItIsCopiedAndFinishesItsRequestsOnSigterm(@TempDir Path elsewhere) throws Exception {
        Path jar = Files.copy(Path.of(System.getProperty("snake.jar")), elsewhere.resolve("a copy.jar"));
        Path log = elsewhere.resolve("log");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process service = new ProcessBuilder(java, "-Xmx256m", "-jar", jar.toString(), "--server.port=0")
                .directory(elsewhere.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            int port = Integer.parseInt(
                    awaitInLog(log, "Tomcat started on port ([0-9]+)").group(1));
            try (RawClient sending = new RawClient(port);
                    RawClient reading = new RawClient(port)) {
                reading.post(SIMULATIONS + "?trace=true", Samples.json(Samples.longest()));
                assertThat(reading.read(12)).isEqualTo("HTTP/1.1 200");
                sending.send("POST " + SIMULATIONS
                        + " HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n");
                assertThat(sending.read(12)).isEqualTo("HTTP/1.1 100");

                service.destroy();
                awaitInLog(log, "Commencing graceful shutdown");

                assertThat(sending.send("6 0 1 3 D").readToEnd()).contains("\"endTime\":9");
                assertThat(reading.readToEnd()).contains("CRASH");
            }
            assertThat(service.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(log).content().contains("Graceful shutdown complete").doesNotContain("Exception");
        } finally {
            service.destroyForcibly();
        }
    }

    private static Matcher awaitInLog(Path log, String pattern) {
        return await().atMost(Duration.ofMinutes(2)).until(() -> matcher(log, pattern), Matcher::find);
    }

    private static Matcher matcher(Path log, String pattern) throws IOException {
        return Pattern.compile(pattern).matcher(Files.readString(log));
    }
}
