package snake.load;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import snake.Samples;
import snake.core.engine.Shape;
import snake.core.format.text.ContestText;

/** Clients that leave at any point: in the head, in the body, while they wait, or in the reply. */
final class AbortingClients {
    private static final int CLIENTS = 100;
    private static final Duration DURATION = Duration.ofMinutes(3);

    private final Target target;
    private final List<byte[]> requests;

    AbortingClients(Target target) {
        this.target = target;
        String longest = ContestText.of(Samples.longest());
        String large = ContestText.of(Shape.STAIRCASE.game(100_000, 1));
        requests = List.of(
                post("simulations", Samples.JSON),
                post("simulations?trace=true", longest),
                post("simulations?trace=true", "2000000 0 0"),
                post("simulations?include=game,meals", large),
                post("simulations/batch", longest.repeat(50)),
                post("simulations/batch", longest.repeat(10_000)),
                post("pictures?to=999", longest));
    }

    boolean abortAtRandom() throws Exception {
        Instant start = Instant.now();
        AtomicInteger calls = new AtomicInteger();
        Clients.allOf(IntStream.range(0, CLIENTS)
                .<Callable<Boolean>>mapToObj(seed -> () -> {
                    for (Random random = new Random(seed);
                            Clients.secondsSince(start) < DURATION.toSeconds();
                            calls.incrementAndGet()) {
                        callAndLeave(random);
                    }
                    return true;
                })
                .toList());
        System.out.printf("  %d calls%n", calls.get());
        return target.becomesIdle(Instant.now());
    }

    private void callAndLeave(Random random) throws IOException, InterruptedException {
        byte[] request = requests.get(random.nextInt(requests.size()));
        Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), target.base().getPort());
        try (socket) {
            socket.setSoTimeout(1 + random.nextInt(2_000));
            // Half leave with a reset.
            socket.setSoLinger(random.nextBoolean(), 0);
            socket.getOutputStream()
                    .write(request, 0, random.nextInt(3) == 0 ? random.nextInt(request.length) : request.length);
            socket.getInputStream().skipNBytes(random.nextInt(1 << random.nextInt(23)));
        } catch (IOException timedOutOrRefused) {
            // This client was about to leave anyway.
        }
        Thread.sleep(random.nextInt(500));
    }

    private static byte[] post(String call, String body) {
        return ("POST /api/v1/" + call + " HTTP/1.1\r\nHost: load\r\nAccept-Encoding: gzip\r\nContent-Length: "
                        + body.length() + "\r\n\r\n" + body)
                .getBytes(US_ASCII);
    }
}
