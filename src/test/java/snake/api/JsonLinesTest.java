package snake.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.ServiceTest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class JsonLinesTest extends ServiceTest {
    private static final String[] WANTING_LINES = {"Accept", "application/x-ndjson"};

    @Test
    void aTraceIsTheResultAndThenAStepOnEachLine() {
        String target = SIMULATIONS + "?trace=true&include=game,meals";
        ObjectNode whole = (ObjectNode) post(target, Samples.TEXT).json();
        List<JsonNode> expected = new ArrayList<>(whole.remove("trace").values());
        expected.add(0, whole);

        Answer answer = post(target, Samples.TEXT, WANTING_LINES);

        assertThat(answer.type()).isEqualTo("application/x-ndjson");
        assertThat(answer.text()).endsWith("}\n").doesNotContain("\n ");
        assertThat(answer.text().lines().map(Answer::parse)).hasSize(11).containsExactlyElementsOf(expected);
    }

    @Test
    void withoutATraceItIsOneLine() {
        assertThat(post(SIMULATIONS, Samples.TEXT, WANTING_LINES).text())
                .isEqualTo(post(SIMULATIONS, Samples.TEXT).text());
    }

    @Test
    void aBatchIsAnEntryOnEachLine() {
        String games = "6 0 1 3 D\n1 0 0\n";

        assertThat(post(BATCH, games, WANTING_LINES).text().lines().map(Answer::parse))
                .hasSize(2)
                .containsExactlyElementsOf(post(BATCH, games).json().get("results"));
    }

    @Test
    void itsBodiesCountAgainstTheLimitAndAnErrorIsAProblem() {
        assertThat(post(SIMULATIONS + "?trace=true", "3000000 0 0", WANTING_LINES)
                        .faults(422, "reply-too-large"))
                .containsExactly("TRACE_TOO_LARGE trace");
    }
}
