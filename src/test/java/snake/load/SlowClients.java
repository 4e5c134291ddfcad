package snake.load;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static snake.load.Clients.secondsSince;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import snake.api.RawClient;

/** Loads of clients that send slowly, or never read. */
final class SlowClients {
    private static final int CLIENTS = 500;
    private static final int UPLOADERS = 640;
    private static final int UPLOAD_SIZE = 500_000;
    private static final int UPLOADED_PER_TICK = 2_000;
    private static final String SIMULATIONS = "/api/v1/simulations";

    private final Target target;

    SlowClients(Target target) {
        this.target = target;
    }

    /** Each gets its answer, or a 503 if there is no room for it. */
    boolean upload() throws Exception {
        String head = "POST " + SIMULATIONS + " HTTP/1.1\r\nHost: load\r\nContent-Length: " + UPLOAD_SIZE + "\r\n\r\n";
        ByteBuffer request = US_ASCII.encode(head + "6 0 0" + " ".repeat(UPLOAD_SIZE - 5));
        Map<SocketChannel, ByteBuffer> sending = new LinkedHashMap<>();
        for (int i = 0; i < UPLOADERS; i++) {
            SocketChannel channel = SocketChannel.open(new InetSocketAddress(
                    InetAddress.getLoopbackAddress(), target.base().getPort()));
            channel.configureBlocking(false);
            sending.put(channel, request.duplicate().limit(0));
        }
        List<SocketChannel> all = List.copyOf(sending.keySet());
        Map<String, Integer> statuses = new TreeMap<>();
        for (Instant start = Instant.now(); !sending.isEmpty() && secondsSince(start) < 90; Thread.sleep(100)) {
            sending.entrySet().removeIf(upload -> {
                String status = sendSome(upload.getKey(), upload.getValue(), request.limit());
                return !status.isEmpty() && statuses.merge(status, 1, Integer::sum) > 0;
            });
        }
        Clients.close(all);
        System.out.printf("  uploads: %s, %d unanswered%n", statuses, sending.size());
        return sending.isEmpty() && Set.of("200", "503").containsAll(statuses.keySet());
    }

    /** Each announces a large body, and sends a byte of it every half second. */
    boolean trickle() throws Exception {
        List<RawClient> clients =
                connect("POST " + SIMULATIONS + " HTTP/1.1\r\nHost: load\r\nContent-Length: 1000000\r\n\r\n");
        Instant start = Instant.now();
        HeavyCall largest = HeavyCall.named("game, JSON, 16 MiB");
        int status = target.status(largest.target(), largest.body());
        List<RawClient> waiting = new ArrayList<>(clients);
        while (!waiting.isEmpty() && secondsSince(start) < Target.LONGEST_HOLD_SECONDS) {
            Thread.sleep(500);
            waiting.removeIf(client -> !trickles(client));
        }
        System.out.printf(
                "  the largest game meanwhile: %d; %d still open after %.0f s%n",
                status, waiting.size(), secondsSince(start));
        Clients.close(clients);
        return status == 200 && waiting.isEmpty();
    }

    boolean neverReadATrace(String encoding) throws Exception {
        return neverRead("POST " + SIMULATIONS + "?trace=true HTTP/1.1\r\nHost: load\r\nAccept-Encoding: " + encoding
                + "\r\nContent-Length: 11\r\n\r\n1000000 0 0");
    }

    boolean pipeline() throws Exception {
        return neverRead("GET /api/v1/test-cases HTTP/1.1\r\nHost: load\r\n\r\n".repeat(30));
    }

    boolean neverReadAFile() throws Exception {
        return neverRead("GET /webjars/swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: load\r\n\r\n");
    }

    private boolean neverRead(String request) throws Exception {
        Instant start = Instant.now();
        List<RawClient> clients = connect(request);
        Thread.sleep(3_000);
        boolean freed = target.becomesIdle(start);
        Clients.close(clients);
        return freed;
    }

    private List<RawClient> connect(String request) throws IOException {
        List<RawClient> clients = new ArrayList<>();
        for (int i = 0; i < CLIENTS; i++) {
            clients.add(target.connect().send(request));
        }
        return clients;
    }

    /** Returns the reply's status once there is one, and an empty string before. */
    private static String sendSome(SocketChannel channel, ByteBuffer request, int length) {
        try {
            ByteBuffer reply = ByteBuffer.allocate("HTTP/1.1 200".length());
            if (channel.read(reply) != 0) {
                return new String(reply.array(), US_ASCII).substring("HTTP/1.1 ".length());
            }
            channel.write(request.limit(Math.min(length, request.limit() + UPLOADED_PER_TICK)));
            return "";
        } catch (IOException dropped) {
            return "dropped";
        }
    }

    private static boolean trickles(RawClient client) {
        try {
            return !client.send(" ").hasReply();
        } catch (IOException cutOff) {
            return false;
        }
    }
}
