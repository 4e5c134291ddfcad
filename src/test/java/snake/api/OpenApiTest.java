package snake.api;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.api.Contract.DOCUMENT;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import snake.api.traffic.Settings;
import snake.format.AttemptsReader;
import snake.game.Limits;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The document is written by hand. These tests, and the check of every reply, keep it true. */
class OpenApiTest extends ServiceTest {
    private static final Map<String, List<String>> PARAMETERS = Map.of(
            SIMULATIONS,
            SimulationController.PARAMETERS,
            BATCH,
            BatchController.PARAMETERS,
            "/api/v1/test-cases",
            TestCaseController.PARAMETERS,
            "/api/v1/diagnoses",
            DiagnosisController.PARAMETERS,
            "/api/v1/pictures",
            PictureController.PARAMETERS);

    @Test
    void theServedDocumentIsTheCommittedOne() {
        ObjectNode served = (ObjectNode) get("/v3/api-docs").json();

        assertThat(served.set("servers", DOCUMENT.get("servers"))).isEqualTo(DOCUMENT);
    }

    @ParameterizedTest
    @CsvSource({"/snake, /snake", "/a/b/, /a/b", "//example.org, /", "<b>, /", "'', /"})
    void itsServerIsTheProxysPrefixIfThatIsAPath(String prefix, String url) {
        assertThat(get("/v3/api-docs", "X-Forwarded-Prefix", prefix)
                        .json()
                        .at("/servers/0/url")
                        .asString())
                .isEqualTo(url);
    }

    @Test
    void describesEveryRouteAndParameter(
            @Autowired @Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping routes) {
        assertThat(routes.getHandlerMethods().keySet().stream()
                        .flatMap(route -> route.getPatternValues().stream())
                        .filter(path -> path.startsWith("/api/")))
                .containsExactlyInAnyOrderElementsOf(DOCUMENT.get("paths").propertyNames());
        DOCUMENT.get("paths").forEachEntry((path, methods) -> {
            JsonNode parameters = methods.iterator().next().path("parameters");

            assertThat(parameters
                            .valueStream()
                            .map(parameter ->
                                    Contract.resolve(parameter).get("name").asString())
                            .toList())
                    .isEqualTo(PARAMETERS.get(path));
        });
    }

    @Test
    void describesEveryMember() {
        DOCUMENT.at("/components/schemas")
                .forEachEntry((name, schema) -> schema.path("properties")
                        .forEachEntry((member, property) -> assertThat(Contract.resolve(property)
                                        .path("description")
                                        .asString(""))
                                .as("%s.%s", name, member)
                                .isNotBlank()));
    }

    @Test
    void statesTheLimitsThatAreInForce(@Autowired Settings settings) {
        JsonNode schemas = DOCUMENT.at("/components/schemas");

        assertThat(schemas.at("/Game/properties/boardSize/maximum").asInt()).isEqualTo(Limits.SERVICE.maxBoardSize());
        assertThat(schemas.at("/Game/properties/apples/maxItems").asInt()).isEqualTo(Limits.SERVICE.maxApples());
        assertThat(schemas.at("/Game/properties/turns/maxItems").asInt()).isEqualTo(Limits.SERVICE.maxTurns());
        assertThat(schemas.at("/Turn/properties/time/maximum").asLong()).isEqualTo(Limits.SERVICE.maxTime());
        assertThat(schemas.at("/Batch/properties/games/maxItems").asInt()).isEqualTo(settings.maxBatchSize());
        assertThat(schemas.at("/Attempts/properties/attempts/maxItems").asInt()).isEqualTo(AttemptsReader.MAX_ATTEMPTS);
    }

    @Test
    void everyExampleRuns() {
        List<Integer> statuses = new ArrayList<>();
        DOCUMENT.get("paths")
                .forEachEntry((path, methods) -> Contract.resolve(methods.at("/post/requestBody"))
                        .path("content")
                        .forEachEntry((type, content) -> {
                            for (JsonNode example : content.has("example")
                                    ? List.of(content.get("example"))
                                    : content.get("examples").findValues("value")) {
                                String body = example.isString() ? example.asString() : example.toString();
                                statuses.add(
                                        post(path, body, "Content-Type", type).status());
                            }
                        }));

        assertThat(statuses).hasSize(9).containsOnly(200);
    }

    @Test
    void theExampleRepliesAreRealOnes() {
        JsonNode responses = DOCUMENT.get("paths").get(SIMULATIONS).at("/post/responses");

        assertThat(post(SIMULATIONS, "6\n1\n3 4\n1\n3 D\n").json())
                .isEqualTo(responses.get("200").findValue("example"));
        assertThat(post(SIMULATIONS, "6\n2\n3 4\n7 5\n0\n").json())
                .isEqualTo(Contract.resolve(responses.get("400")).findValue("example"));
    }
}
