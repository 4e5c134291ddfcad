package snake.browser.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** Serves the service under /snake/ and nowhere else, without telling it so in any header. */
public final class PrefixProxy implements AutoCloseable {
    private static final String PREFIX = "/snake/";

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final AtomicInteger refusalsLeft = new AtomicInteger();
    private final Semaphore heldPosts = new Semaphore(0);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, byte[]> replacements = new ConcurrentHashMap<>();
    private final Queue<String> traffic = new ConcurrentLinkedQueue<>();
    private final HttpServer server;
    private final String target;
    private volatile int refusalStatus;
    private volatile CountDownLatch release = new CountDownLatch(0);

    public PrefixProxy(String target) throws IOException {
        this.target = target;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext(PREFIX, this::answer);
        server.setExecutor(threads);
        server.start();
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + PREFIX;
    }

    public void refuseNextPosts(int count, int status) {
        refusalStatus = status;
        refusalsLeft.set(count);
    }

    /** Answers with this JSON in place of the service's. */
    public void replace(String path, String json) {
        replacements.put(PREFIX + path, json.getBytes(UTF_8));
    }

    /** The address and the body of every request so far. */
    public List<String> traffic() {
        return List.copyOf(traffic);
    }

    /** Acts as a hung service until {@link #releasePosts}. */
    public void holdPosts() {
        release = new CountDownLatch(1);
    }

    /** Waits for a call to hang, and leaves it hanging while later ones get through. */
    public void holdOnlyTheNextPost(Runnable cause) throws InterruptedException {
        holdPosts();
        cause.run();
        heldPosts.acquire();
        release = new CountDownLatch(0);
    }

    public void releasePosts() {
        release.countDown();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            traffic.add(exchange.getRequestURI() + " " + new String(body, UTF_8));
            byte[] replacement = replacements.get(exchange.getRequestURI().getPath());
            boolean isPost = exchange.getRequestMethod().equals("POST");
            CountDownLatch gate = release;
            if (isPost && gate.getCount() > 0) {
                heldPosts.release();
                gate.await();
            }
            if (isPost && refusalsLeft.getAndDecrement() > 0) {
                exchange.getResponseHeaders().add("Retry-After", "1");
                exchange.sendResponseHeaders(refusalStatus, -1);
            } else if (replacement != null) {
                exchange.sendResponseHeaders(200, replacement.length);
                exchange.getResponseBody().write(replacement);
            } else {
                forward(exchange, body);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void forward(HttpExchange exchange, byte[] body) throws IOException, InterruptedException {
        String path = exchange.getRequestURI().toString().substring(PREFIX.length());
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(target + path))
                .method(exchange.getRequestMethod(), HttpRequest.BodyPublishers.ofByteArray(body));
        for (String name : List.of("Accept", "Accept-Language", "Content-Type")) {
            exchange.getRequestHeaders().getOrDefault(name, List.of()).forEach(value -> request.header(name, value));
        }
        HttpResponse<InputStream> reply = client.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
        for (String name : List.of("Content-Type", "Content-Security-Policy", "Content-Disposition", "Location")) {
            reply.headers()
                    .firstValue(name)
                    .ifPresent(value -> exchange.getResponseHeaders().add(name, value));
        }
        try (InputStream replyBody = reply.body()) {
            exchange.sendResponseHeaders(reply.statusCode(), 0);
            replyBody.transferTo(exchange.getResponseBody());
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
