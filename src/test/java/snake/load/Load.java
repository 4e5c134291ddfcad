package snake.load;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import snake.Samples;
import snake.api.RawClient;
import snake.format.ContestText;

/** The loads of docs/operations.md, each bounded in count and time. Exits with 1 if the service fails one. */
public final class Load {
    private static final int HEAVY_CLIENTS = 50;
    private static final int SLOW_CLIENTS = 500;
    private static final Duration HEAVY_TIME = Duration.ofSeconds(45);
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final Target target;
    private final List<HeavyCall> calls = HeavyCall.all();

    private Load(Target target) {
        this.target = target;
    }

    public static void main(String[] args) throws Exception {
        Load load = new Load(Target.at(args[0]));
        String longest = ContestText.of(Samples.longest());
        List<Boolean> held = List.of(
                load.run("Each largest request, alone", load::oneByOne),
                load.run("50 clients send the largest requests", load::heavyClients),
                load.run("500 clients trickle a body", load::tricklingClients),
                load.run(
                        "500 clients never read a trace",
                        () -> load.deafClients(client -> client.post("/api/v1/simulations?trace=true", longest))),
                load.run(
                        "500 clients ask again and again, and never read",
                        () -> load.deafClients(client ->
                                client.send("GET /api/v1/test-cases HTTP/1.1\r\nHost: load\r\n\r\n".repeat(30)))),
                load.run(
                        "500 clients never read a file",
                        () -> load.deafClients(client -> client.send(
                                "GET /webjars/swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: load\r\n\r\n"))));
        System.exit(held.contains(false) ? 1 : 0);
    }

    private boolean run(String name, Callable<Boolean> load) throws Exception {
        System.out.println(name);
        Bystander bystander = new Bystander(target).start();
        boolean loadHeld = load.call();
        boolean bystanderServed = bystander.stop();
        System.out.println(loadHeld && bystanderServed ? "  held" : "  FAILED");
        return loadHeld && bystanderServed;
    }

    private boolean oneByOne() throws InterruptedException {
        boolean allServed = true;
        for (HeavyCall call : calls) {
            Instant start = Instant.now();
            int status = target.status(call.target(), call.body());
            System.out.printf("  %-20s %d in %.2f s%n", call.name(), status, secondsSince(start));
            allServed &= status == call.status();
        }
        return allServed;
    }

    private boolean heavyClients() throws Exception {
        Map<String, Map<Integer, Integer>> statuses = new ConcurrentSkipListMap<>();
        calls.forEach(call -> statuses.put(call.name(), new ConcurrentSkipListMap<>()));
        Instant end = Instant.now().plus(HEAVY_TIME);
        List<Callable<Void>> clients = IntStream.range(0, HEAVY_CLIENTS)
                .<Callable<Void>>mapToObj(client -> () -> {
                    for (int i = client; Instant.now().isBefore(end); i++) {
                        HeavyCall call = calls.get(i % calls.size());
                        statuses.get(call.name()).merge(target.status(call.target(), call.body()), 1, Integer::sum);
                    }
                    return null;
                })
                .toList();
        ExecutorService threads = Executors.newCachedThreadPool();
        for (Future<Void> client : threads.invokeAll(clients)) {
            client.get();
        }
        threads.shutdown();
        statuses.forEach((name, counts) -> System.out.printf("  %-20s %s%n", name, counts));
        return calls.stream()
                        .allMatch(call -> Set.of(call.status(), 503)
                                .containsAll(statuses.get(call.name()).keySet()))
                && becomesIdle(Instant.now());
    }

    /** Each announces a large body, and sends a byte of it every half second. */
    private boolean tricklingClients() throws Exception {
        List<RawClient> clients = connect(client -> client.announce("/api/v1/simulations", 1_000_000));
        Instant start = Instant.now();
        HeavyCall largest = calls.get(0);
        int status = target.status(largest.target(), largest.body());
        List<RawClient> waiting = new ArrayList<>(clients);
        while (!waiting.isEmpty() && secondsSince(start) < PATIENCE.toSeconds()) {
            Thread.sleep(500);
            waiting.removeIf(client -> !trickles(client));
        }
        System.out.printf(
                "  the largest game meanwhile: %d; %d still open after %.0f s%n",
                status, waiting.size(), secondsSince(start));
        close(clients);
        return status == 200 && waiting.isEmpty();
    }

    private boolean deafClients(Opening request) throws Exception {
        Instant start = Instant.now();
        List<RawClient> clients = connect(request);
        Thread.sleep(3_000);
        boolean freed = becomesIdle(start);
        close(clients);
        return freed;
    }

    private boolean becomesIdle(Instant start) throws Exception {
        while (!target.isIdle() && secondsSince(start) < PATIENCE.toSeconds()) {
            Thread.sleep(500);
        }
        boolean idle = target.isIdle();
        System.out.printf("  capacity %s after %.0f s%n", idle ? "all free" : "still held", secondsSince(start));
        return idle;
    }

    private interface Opening {
        RawClient send(RawClient client) throws IOException;
    }

    private List<RawClient> connect(Opening opening) throws IOException {
        List<RawClient> clients = new ArrayList<>();
        for (int i = 0; i < SLOW_CLIENTS; i++) {
            clients.add(opening.send(new RawClient(target.base().getPort())));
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

    private static void close(List<RawClient> clients) throws IOException {
        for (RawClient client : clients) {
            client.close();
        }
    }

    private static double secondsSince(Instant start) {
        return Duration.between(start, Instant.now()).toMillis() / 1000.0;
    }
}
