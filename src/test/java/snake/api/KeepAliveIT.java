package snake.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.TestPropertySource;

@TestPropertySource(properties = {"server.tomcat.max-connections=20", "server.tomcat.connection-timeout=1h"})
@DirtiesContext
class KeepAliveIT extends ServiceTest {

    @Test
    void morePooledConnectionsThanTheLimitKeepNoCallerOut() throws IOException {
        List<RawClient> pool = new ArrayList<>();
        try {
            for (int i = 0; i < 40; i++) {
                RawClient client = new RawClient(port);
                pool.add(client);
                client.send("POST " + SIMULATIONS + " HTTP/1.1\r\nHost: test\r\nContent-Length: 5\r\n\r\n6 0 0");
                assertThat(client.readThrough("}\n")).contains("\"endTime\":6");
            }
            assertThat(get("/actuator/health").status()).isEqualTo(200);
        } finally {
            for (RawClient client : pool) {
                client.close();
            }
        }
    }
}
