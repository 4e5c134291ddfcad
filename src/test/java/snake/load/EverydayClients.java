package snake.load;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static snake.load.Clients.secondsSince;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snake.Samples;
import snake.api.support.RawClient;

/** Loads of clients that do nothing unusual, but are many. */
final class EverydayClients {
    private static final int BROWSERS = 200;
    private static final int CONNECTIONS_PER_BROWSER = 6;
    private static final int POOLED_CONNECTIONS = 2_000;
    private static final String SMALL_CALL =
            "POST /api/v1/simulations HTTP/1.1\r\nHost: load\r\nContent-Length: 9\r\n\r\n6 0 1 3 D";

    private final Target target;

    EverydayClients(Target target) {
        this.target = target;
    }

    /** Each browser fetches every file of the page, compressed, over its six connections. */
    boolean classroom() throws Exception {
        List<String> files = pageFiles();
        Instant start = Instant.now();
        boolean whole = Clients.allOf(IntStream.range(0, BROWSERS * CONNECTIONS_PER_BROWSER)
                .<Callable<Boolean>>mapToObj(
                        connection -> () -> fetchEverySixth(files, connection % CONNECTIONS_PER_BROWSER))
                .toList());
        System.out.printf(
                "  %d files each, %s, in %.1f s%n",
                files.size(), whole ? "all delivered" : "some refused", secondsSince(start));
        return whole;
    }

    private boolean fetchEverySixth(List<String> files, int first) throws IOException {
        for (int next = first; next < files.size(); ) {
            try (BrowserConnection connection =
                    new BrowserConnection(target.base().getPort())) {
                for (boolean open = true; open && next < files.size(); next += CONNECTIONS_PER_BROWSER) {
                    List<String> head = connection.get(files.get(next));
                    if (!head.get(0).startsWith("http/1.1 200")) {
                        return false;
                    }
                    open = !head.contains("connection: close");
                }
            }
        }
        return true;
    }

    boolean connectionPool() throws Exception {
        List<RawClient> pool = new ArrayList<>();
        double slowestNewcomer = 0;
        for (int call = 0; call < 4 * POOLED_CONNECTIONS; call++) {
            if (pool.size() < POOLED_CONNECTIONS) {
                pool.add(target.connect());
            }
            expectNine(pool.get(call % POOLED_CONNECTIONS));
            if (call >= POOLED_CONNECTIONS && call % 200 == 0) {
                slowestNewcomer = Math.max(slowestNewcomer, secondsForANewcomer());
            }
            if (call % 2 == 0) {
                Thread.sleep(4);
            }
        }
        Clients.close(pool);
        System.out.printf("  a new caller and a new health check were answered within %.3f s%n", slowestNewcomer);
        return slowestNewcomer <= 1;
    }

    private double secondsForANewcomer() throws IOException {
        Instant start = Instant.now();
        try (RawClient caller = target.connect();
                RawClient probe = target.connect()) {
            expectNine(caller);
            assertThat(probe.send("GET /actuator/health HTTP/1.0\r\n\r\n").readToEnd())
                    .contains("UP");
        }
        return secondsSince(start);
    }

    private static void expectNine(RawClient client) throws IOException {
        assertThat(client.send(SMALL_CALL).readThrough("}\n")).contains("\"endTime\":9");
    }

    private static List<String> pageFiles() throws Exception {
        Path root = Path.of(
                requireNonNull(EverydayClients.class.getResource("/static")).toURI());
        try (Stream<Path> files = Files.walk(root)) {
            Stream<String> own = files.filter(Files::isRegularFile)
                    .map(file -> "/"
                            + root.toUri().relativize(file.toUri()).toString().replace("index.html", ""))
                    .filter(path -> !path.contains("swagger"));
            return Stream.concat(own, Samples.EDITOR_FILES.stream()).sorted().toList();
        }
    }
}
