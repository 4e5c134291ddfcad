package snake.load;

import static snake.load.Clients.secondsSince;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/** Loads of the largest requests. No client pauses after a 503. */
final class HeavyClients {
    private static final int CLIENTS = 50;
    private static final int TRACE_CLIENTS = 60;

    private final Target target;
    private final List<HeavyCall> calls = HeavyCall.ALL;

    HeavyClients(Target target) {
        this.target = target;
    }

    boolean oneByOne() throws InterruptedException {
        boolean allServed = true;
        for (HeavyCall call : calls) {
            Instant start = Instant.now();
            int status = target.status(call.target(), call.body());
            System.out.printf("  %-20s %d in %.2f s%n", call.name(), status, secondsSince(start));
            allServed &= status == call.status();
        }
        return allServed;
    }

    boolean everyKindIsServed() throws Exception {
        Outcome outcome = send(CLIENTS, calls, () -> {
            Thread.sleep(30_000);
            return true;
        });
        return calls.stream().allMatch(call -> outcome.statuses().get(call).containsKey(call.status()))
                && outcome.held();
    }

    boolean longestTracesBeside(Callable<Boolean> other) throws Exception {
        return send(TRACE_CLIENTS, List.of(HeavyCall.named("trace")), other).held();
    }

    private record Outcome(Map<HeavyCall, Map<Integer, Integer>> statuses, boolean held) {}

    /** So many clients send these calls in turn until {@code meanwhile} returns. */
    private Outcome send(int count, List<HeavyCall> mix, Callable<Boolean> meanwhile) throws Exception {
        Map<HeavyCall, Map<Integer, Integer>> statuses = new LinkedHashMap<>();
        mix.forEach(call -> statuses.put(call, new ConcurrentSkipListMap<>()));
        AtomicBoolean over = new AtomicBoolean();
        List<Callable<Boolean>> clients = new ArrayList<>();
        clients.add(() -> {
            try {
                return meanwhile.call();
            } finally {
                over.set(true);
            }
        });
        IntStream.range(0, count)
                .forEach(client -> clients.add(() -> {
                    boolean expected = true;
                    for (int i = client; !over.get(); i++) {
                        HeavyCall call = mix.get(i % mix.size());
                        int status = target.status(call.target(), call.body());
                        statuses.get(call).merge(status, 1, Integer::sum);
                        expected &= status == call.status() || status == 503;
                    }
                    return expected;
                }));
        boolean held = Clients.allOf(clients);
        statuses.forEach((call, counts) -> System.out.printf("  %-20s %s%n", call.name(), counts));
        return new Outcome(statuses, target.becomesIdle(Instant.now()) && held);
    }
}
