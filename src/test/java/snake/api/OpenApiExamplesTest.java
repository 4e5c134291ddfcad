package snake.api;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.api.support.Contract.DOCUMENT;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.Contract;
import snake.api.support.ServiceTest;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An example's summary may give its query. A reply's example answers the body of the same name, or else "sample". */
class OpenApiExamplesTest extends ServiceTest {
    private static final String JSON = "application/json";

    @Test
    void everyExampleRequestRuns() {
        List<Integer> statuses = new ArrayList<>();
        DOCUMENT.get("paths")
                .forEachEntry((path, methods) -> methods.at("/post/requestBody/content")
                        .forEachEntry((type, content) -> content.get("examples")
                                .forEach(example -> statuses.add(
                                        post(path + queryOf(example), textOf(example), "Content-Type", type)
                                                .status()))));

        assertThat(statuses).hasSize(15).containsOnly(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {SIMULATIONS, BATCH})
    void everyExampleIsTheSameAsJsonAndAsText(String path) {
        JsonNode content = DOCUMENT.get("paths").get(path).at("/post/requestBody/content");
        JsonNode asJson = content.get(JSON).get("examples");
        JsonNode asText = content.get("text/plain").get("examples");

        assertThat(asText.propertyNames()).isNotEmpty().containsExactlyElementsOf(asJson.propertyNames());
        asText.forEachEntry((name, text) -> assertThat(
                        post(path + queryOf(text), textOf(text)).text())
                .isEqualTo(post(path, textOf(asJson.get(name))).text()));
    }

    @Test
    void everyReplyOfJsonOrTextHasExamplesAndEachIsReal() {
        List<String> compared = new ArrayList<>();
        DOCUMENT.get("paths")
                .forEachEntry((path, methods) -> methods.forEach(operation -> {
                    JsonNode ok = operation.at("/responses/200");
                    Stream.of(ok.path("content"), ok.path("x-other-content"))
                            .forEach(types -> types.forEachEntry((type, content) -> {
                                if (!content.at("/schema/format").asString("").equals("binary")) {
                                    assertThat(content.path("examples"))
                                            .as("%s as %s", path, type)
                                            .isNotEmpty();
                                    content.get("examples").forEachEntry((name, example) -> {
                                        assertReal(path, operation, type, name, Contract.resolve(example));
                                        compared.add(name);
                                    });
                                }
                            }));
                }));

        assertThat(compared).hasSize(13);
    }

    @Test
    void theFirstExampleOfEachReplyIsForACallWithoutParameters() {
        assertThat(DOCUMENT.get("paths").findValues("200"))
                .map(ok -> ok.path("content").path(JSON).path("examples"))
                .filteredOn(examples -> !examples.isMissingNode())
                .isNotEmpty()
                .allSatisfy(examples -> assertThat(
                                queryOf(Contract.resolve(examples.iterator().next())))
                        .isEmpty());
    }

    /** An example named "start" has the first element of a long list. */
    private void assertReal(String path, JsonNode operation, String type, String name, JsonNode example) {
        JsonNode bodies = operation.at("/requestBody/content").path(JSON).path("examples");
        String target = path + queryOf(example);
        Answer real = bodies.isMissingNode()
                ? get(target)
                : post(target, textOf(bodies.get(bodies.has(name) ? name : "sample")), "Accept", type);

        if (name.equals("start")) {
            assertThat(real.text()).startsWith(example.get("value").toString().replaceFirst("]}$", ","));
            return;
        }
        assertThat(type.equals(JSON) ? real.json() : real.text().strip())
                .as("%s as %s", target, type)
                .isEqualTo(
                        type.equals(JSON)
                                ? example.get("value")
                                : textOf(example).strip());
    }

    /** CapacityIT has the one for Busy. */
    @Test
    void everyProblemsExampleIsReal() {
        Map<String, Answer> real = Map.of(
                "BadRequest", post(SIMULATIONS, "6\n2\n3 4\n7 5\n0\n"),
                "NotAcceptable",
                        post(
                                "/api/v1/diagnoses",
                                "{\"attempts\":[{\"input\":\"2 0 1 1 L\",\"answer\":2}]}",
                                WANTING_TEXT),
                "BodyTooLarge", post(SIMULATIONS, new byte[16 * 1024 * 1024 + 1]),
                "TraceTooLarge", post(SIMULATIONS + "?trace=true", "9000000 0 0"),
                "PictureTooLarge", post("/api/v1/pictures?to=1000", Samples.json(Samples.longest())),
                "OtherProblem", call("DELETE", SIMULATIONS, BodyPublishers.noBody()));
        JsonNode responses = DOCUMENT.at("/components/responses");

        assertThat(responses.propertyNames()).hasSize(real.size() + 1).contains("Busy");
        real.forEach((name, answer) ->
                assertThat(answer.json()).isEqualTo(responses.get(name).findValue("example")));
    }

    private static String queryOf(JsonNode example) {
        return example.get("summary").asString().replaceFirst("^[^?]*", "");
    }

    /** As Swagger UI sends it, with a line for each member and each element. */
    private static String textOf(JsonNode example) {
        JsonNode value = example.get("value");
        return value.isString()
                ? value.asString()
                : JsonMapper.shared()
                        .writer()
                        .with(new DefaultPrettyPrinter().withArrayIndenter(DefaultIndenter.SYSTEM_LINEFEED_INSTANCE))
                        .writeValueAsString(value);
    }
}
