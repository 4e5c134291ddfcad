package snake.load;

import static snake.load.Clients.secondsSince;

import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import snake.api.support.RawClient;

/** The service under load, which must be on this machine. */
record Target(URI base, HttpClient client) {
    static final int FAILED = 0;

    /** A client that does nothing must lose its hold within this. */
    static final int MAX_HOLD_SECONDS = 60;

    static Target at(String url) {
        URI base = URI.create(url);
        if (!Set.of("localhost", InetAddress.getLoopbackAddress().getHostAddress())
                .contains(String.valueOf(base.getHost()))) {
            throw new IllegalArgumentException(
                    "Load goes only to a service on loopback, such as http://127.0.0.1:8080");
        }
        return new Target(
                base,
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build());
    }

    /** A GET if the body is empty. Reads the whole reply, and returns its status or {@link #FAILED}. */
    int status(String path, BodyPublisher body, String... headers) throws InterruptedException {
        try {
            HttpResponse<Void> response = send(path, body, BodyHandlers.discarding(), headers);
            boolean busyWithoutAdvice = response.statusCode() == 503
                    && response.headers().firstValue("Retry-After").isEmpty();
            return busyWithoutAdvice ? FAILED : response.statusCode();
        } catch (IOException e) {
            System.out.println("  " + path + " failed: " + e);
            return FAILED;
        }
    }

    RawClient connect() throws IOException {
        return new RawClient(base.getPort());
    }

    boolean becomesIdle(Instant start) throws IOException, InterruptedException {
        while (!isIdle() && secondsSince(start) < MAX_HOLD_SECONDS) {
            Thread.sleep(500);
        }
        boolean idle = isIdle();
        System.out.printf("  capacity %s after %.0f s%n", idle ? "all free" : "still held", secondsSince(start));
        return idle;
    }

    private boolean isIdle() throws IOException, InterruptedException {
        var gauges = send("/actuator/prometheus", BodyPublishers.noBody(), BodyHandlers.ofString())
                .body()
                .lines()
                .filter(line -> line.startsWith("snake_capacity_used"))
                .toList();
        return !gauges.isEmpty() && gauges.stream().allMatch(line -> line.endsWith(" 0.0"));
    }

    <T> HttpResponse<T> send(String path, BodyPublisher body, BodyHandler<T> handler, String... headers)
            throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(base.resolve(path)).timeout(Duration.ofSeconds(90));
        if (headers.length > 0) {
            request.headers(headers);
        }
        return client.send((body.contentLength() == 0 ? request : request.POST(body)).build(), handler);
    }
}
