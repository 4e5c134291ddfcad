package snake;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import snake.api.support.RawClient;

class ServiceJarIT {
    private static final String SIMULATIONS = "/api/v1/simulations";

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no SIGTERM")
    void finishesItsRequestsOnSigterm(@TempDir Path elsewhere) throws Exception {
        try (ServiceProcess service = ServiceProcess.startIn(elsewhere)) {
            int port = service.awaitPort();
            try (RawClient sending = new RawClient(port);
                    RawClient reading = new RawClient(port)) {
                reading.post(SIMULATIONS + "?trace=true", Samples.json(Samples.longest()));
                assertThat(reading.read(12)).isEqualTo("HTTP/1.1 200");
                sending.send("POST " + SIMULATIONS
                        + " HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n");
                assertThat(sending.read(12)).isEqualTo("HTTP/1.1 100");

                service.process().destroy();
                service.awaitInLog("Commencing graceful shutdown");

                assertThat(sending.send("6 0 1 3 D").readToEnd()).contains("\"endTime\":9");
                assertThat(reading.readToEnd()).contains("CRASH");
            }
            assertThat(service.process().waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(service.log())
                    .content()
                    .contains("Graceful shutdown complete")
                    .doesNotContain("Exception");
        }
    }
}
