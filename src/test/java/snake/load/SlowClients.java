package snake.load;

import static snake.load.Clients.secondsSince;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import snake.api.support.RawClient;

/** Loads of clients that send slowly, or never read. */
final class SlowClients {
    private static final int CLIENTS = 500;
    private static final String SIMULATIONS = "/api/v1/simulations";

    private final Target target;

    SlowClients(Target target) {
        this.target = target;
    }

    /** Each announces a large body, and sends a byte of it every half second. */
    boolean trickle() throws Exception {
        List<RawClient> clients =
                connect("POST " + SIMULATIONS + " HTTP/1.1\r\nHost: load\r\nContent-Length: 1000000\r\n\r\n");
        Instant start = Instant.now();
        HeavyCall largest = HeavyCall.named("game, JSON, 16 MiB");
        int status = target.status(largest.target(), largest.body());
        List<RawClient> waiting = new ArrayList<>(clients);
        while (!waiting.isEmpty() && secondsSince(start) < Target.MAX_HOLD_SECONDS) {
            Thread.sleep(500);
            waiting.removeIf(client -> !trickles(client));
        }
        System.out.printf(
                "  the largest game meanwhile: %d; %d still open after %.0f s%n",
                status, waiting.size(), secondsSince(start));
        Clients.close(clients);
        return status == 200 && waiting.isEmpty();
    }

    boolean neverReadATrace() throws Exception {
        Instant start = Instant.now();
        List<RawClient> clients = connect(
                "POST " + SIMULATIONS + "?trace=true HTTP/1.1\r\nHost: load\r\nContent-Length: 11\r\n\r\n1000000 0 0");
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

    private static boolean trickles(RawClient client) {
        try {
            return !client.send(" ").hasReply();
        } catch (IOException cutOff) {
            return false;
        }
    }
}
