package snake.load;

import static snake.load.Clients.secondsSince;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;
import snake.Samples;
import snake.api.support.RawClient;
import snake.core.engine.Engine;
import snake.core.format.text.TextGame;
import snake.core.game.Game;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Loads of cheap calls that come all at once, or beside costly ones. No client repeats a call. */
final class BurstClients {
    private static final String SIMULATIONS = "/api/v1/simulations";
    private static final String BATCH_OF_32_KB = Samples.TEXT.repeat(32_000 / Samples.TEXT.length());
    private static final int READERS = 100;
    private static final int STUDENTS = 100;

    private static final List<String> PICTURES = IntStream.range(0, 5)
            .mapToObj(i -> "/api/v1/pictures?size=" + (8 + i) + "&apples=3.4,2.5&turns=3R&format="
                    + (i % 2 == 0 ? "gif" : "svg"))
            .toList();

    private final Target target;

    BurstClients(Target target) {
        this.target = target;
    }

    boolean openAPost() throws Exception {
        return allGet(
                200,
                READERS * PICTURES.size(),
                i -> target.status(PICTURES.get(i % PICTURES.size()), BodyPublishers.noBody()));
    }

    boolean openAPostAgain() throws Exception {
        List<String> tags = new ArrayList<>();
        for (String picture : PICTURES) {
            tags.add(target.send(picture, BodyPublishers.noBody(), BodyHandlers.discarding())
                    .headers()
                    .firstValue("ETag")
                    .orElseThrow());
        }
        return allGet(
                304,
                READERS * PICTURES.size(),
                i -> target.status(
                        PICTURES.get(i % PICTURES.size()),
                        BodyPublishers.noBody(),
                        "If-None-Match",
                        tags.get(i % tags.size())));
    }

    boolean diagnosisLoops() throws Exception {
        return allGet(200, STUDENTS, this::diagnosisLoop);
    }

    boolean batches() throws Exception {
        return allGet(200, 200, i -> target.status(SIMULATIONS + "/batch", BodyPublishers.ofString(BATCH_OF_32_KB)));
    }

    boolean traces() throws Exception {
        return allGet(200, 200, i -> target.status(SIMULATIONS + "?trace=true", BodyPublishers.ofString("800 0 0")));
    }

    boolean batchBesideSlowUploads() throws Exception {
        String upload = "POST " + SIMULATIONS
                + "/batch HTTP/1.1\r\nHost: load\r\nTransfer-Encoding: chunked\r\n\r\nf00000\r\n" + " ".repeat(300_000);
        try (RawClient first = target.connect();
                RawClient second = target.connect()) {
            first.send(upload);
            second.send(upload);
            Thread.sleep(1_000);
            return isServedWithin(1, SIMULATIONS + "/batch", BATCH_OF_32_KB) && !first.hasReply() && !second.hasReply();
        }
    }

    /** Its reply has 1.2 MB. */
    boolean shortTrace() throws Exception {
        Thread.sleep(5_000);
        return isServedWithin(2, SIMULATIONS + "?trace=true", "10000 0 0");
    }

    private boolean isServedWithin(int seconds, String path, String body) throws InterruptedException {
        double slowest = 0;
        boolean served = true;
        for (int call = 0; call < 10; call++) {
            Instant start = Instant.now();
            served &= target.status(path, BodyPublishers.ofString(body)) == 200;
            slowest = Math.max(slowest, secondsSince(start));
        }
        System.out.printf("  %s, the slowest of ten in %.2f s%n", served ? "served" : "not served", slowest);
        return served && slowest <= seconds;
    }

    /** A third of the students have a right program, a third a known mistake, and a third an unknown one. */
    private int diagnosisLoop(int student) throws IOException, InterruptedException {
        List<Map<String, Object>> attempts = new ArrayList<>();
        List<String> next = List.of(Samples.TEXT);
        while (!next.isEmpty()) {
            next.forEach(input -> attempts.add(Map.of("input", input, "answer", answerOf(student, input))));
            String body = JsonMapper.shared().writeValueAsString(Map.of("attempts", attempts));
            HttpResponse<String> reply =
                    target.send("/api/v1/diagnoses", BodyPublishers.ofString(body), BodyHandlers.ofString());
            if (reply.statusCode() != 200) {
                return reply.statusCode();
            }
            next = JsonMapper.shared()
                    .readTree(reply.body())
                    .get("next")
                    .valueStream()
                    .map(JsonNode::asString)
                    .toList();
        }
        return 200;
    }

    private static long answerOf(int student, String input) {
        Game game = TextGame.readContestInput(input);
        long endTime = Engine.play(game).endTime();
        return switch (student % 3) {
            case 0 -> endTime;
            case 1 -> endTime - 1;
            default -> game.appleCount() > 2 ? endTime + 2 : endTime;
        };
    }

    private interface Client {
        int status(int number) throws Exception;
    }

    private static boolean allGet(int expected, int count, Client client) throws Exception {
        Map<Integer, Integer> statuses = new ConcurrentSkipListMap<>();
        Instant start = Instant.now();
        boolean all = Clients.allOf(IntStream.range(0, count)
                .<Callable<Boolean>>mapToObj(number -> () -> {
                    int status = client.status(number);
                    statuses.merge(status, 1, Integer::sum);
                    return status == expected;
                })
                .toList());
        System.out.printf("  %s in %.1f s%n", statuses, secondsSince(start));
        return all;
    }
}
