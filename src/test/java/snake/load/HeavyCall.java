package snake.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;

import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import snake.Samples;
import snake.core.engine.Shape;
import snake.core.format.text.ContestText;

/** The largest request of one kind, and the status that it gets if it is admitted. */
record HeavyCall(String name, String target, BodyPublisher body, int status) {
    private static final int MAX_BODY_SIZE = 16 * 1024 * 1024;
    private static final String SIMULATIONS = "/api/v1/simulations";

    static final List<HeavyCall> ALL = all();

    static HeavyCall named(String name) {
        return ALL.stream().filter(call -> call.name().equals(name)).findFirst().orElseThrow();
    }

    private static List<HeavyCall> all() {
        String spiral = Samples.json(Shape.SPIRAL.game(100_000, Shape.GIANT));
        String staircase = ContestText.of(Shape.STAIRCASE.game(100_000, 1));
        String longest = ContestText.of(Samples.longest());
        String wrongAttempt = "{\"input\":\"" + longest.replace("\n", "\\n") + "\",\"answer\":9999}";
        String faultyGame =
                "{\"boardSize\":6,\"apples\":[" + String.join(",", nCopies(50, "{\"row\":0,\"col\":0}")) + "]}";
        return List.of(
                of("game, JSON, 16 MiB", SIMULATIONS, spiral + " ".repeat(MAX_BODY_SIZE - spiral.length()), 200),
                of("game, text, echoed", SIMULATIONS + "?include=game,meals", staircase, 200),
                of("batch of 10,000", SIMULATIONS + "/batch", longest.repeat(10_000), 200),
                of(
                        "batch of giants",
                        SIMULATIONS + "/batch",
                        staircase.repeat(MAX_BODY_SIZE / staircase.length()),
                        200),
                of("batch of faults", SIMULATIONS + "/batch", Samples.batch(10_000, faultyGame), 200),
                of("trace", SIMULATIONS + "?trace=true&body=false&to=4999999", spiral, 200),
                of(
                        "diagnosis",
                        "/api/v1/diagnoses",
                        "{\"attempts\":[" + String.join(",", nCopies(1_100, wrongAttempt)) + "]}",
                        200),
                of("picture", "/api/v1/pictures?to=999", longest, 200),
                of("test cases", "/api/v1/test-cases?random=1000&format=zip", "", 200),
                of("16 MiB of {},", SIMULATIONS, "{\"apples\":[" + "{},".repeat(MAX_BODY_SIZE / 3 - 9) + "{}]}", 400));
    }

    static HeavyCall of(String name, String target, String body, int status) {
        return new HeavyCall(name, target, BodyPublishers.ofByteArray(body.getBytes(UTF_8)), status);
    }
}
