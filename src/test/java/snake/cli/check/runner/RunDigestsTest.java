package snake.cli.check.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import snake.SharedExamples;
import snake.cli.check.process.Execution;
import snake.solver.judge.run.RunDigest;
import snake.solver.judge.run.RunEnding;
import snake.solver.judge.run.RunUsage;
import tools.jackson.databind.JsonNode;

/** The page's digest.test.js runs the same examples. */
class RunDigestsTest {
    static Stream<Arguments> examples() {
        return SharedExamples.in("digests.json");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void reducesARun(JsonNode example) {
        JsonNode run = example.required("run");
        Execution execution = new Execution(
                RunEnding.EXITED,
                run.path("exitCode").asInt(0),
                run.required("output").asString(),
                run.path("errors").asString("").repeat(run.path("errorRepeats").asInt(1)),
                run.path("answerIsInAFile").asBoolean(false),
                run.path("fault").asString(null),
                null,
                RunUsage.NOT_MEASURED);

        RunDigest digest = RunDigests.of(execution, Duration.ofMillis(7));

        assertThat(digest.exitCode()).isEqualTo(execution.exitCode());
        assertThat(digest.millis()).isEqualTo(7);
        assertThat(digest.numbers()).map(String::valueOf).isEqualTo(expected(example, "numbers"));
        assertThat(digest.numberLines()).map(String::valueOf).isEqualTo(expected(example, "numberLines"));
        assertThat(digest.flags()).map(Enum::name).containsExactlyInAnyOrderElementsOf(expected(example, "flags"));
    }

    private static List<String> expected(JsonNode example, String member) {
        return example.requiredAt("/digest/" + member)
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }
}
