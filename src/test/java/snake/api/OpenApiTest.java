package snake.api;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.api.support.Contract.DOCUMENT;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import snake.api.support.Answer;
import snake.api.support.Contract;
import snake.api.support.ServiceTest;
import snake.core.game.Limits;
import snake.web.config.SnakeProperties;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** springdoc makes the document. Its snapshot shows each change to the API in review, and judges every test's replies. */
class OpenApiTest extends ServiceTest {

    @Test
    void theSnapshotIsTheServedDocument() throws IOException {
        Answer yaml = get("/v3/api-docs.yaml");
        assertThat(yaml.status()).isEqualTo(200);
        String served = yaml.text().replace("- url: /\n", "- url: http://localhost:8080\n");
        if (Boolean.getBoolean("snake.updateSnapshot")) {
            Files.writeString(Contract.SNAPSHOT, served);
        }

        assertThat(Contract.SNAPSHOT)
                .as("if the change is meant, run ./mvnw test -Dtest=OpenApiTest -Dsnake.updateSnapshot=true")
                .hasContent(served);
    }

    @Test
    void theDocumentIsTheSameAsJson() {
        ObjectNode served = (ObjectNode) get("/v3/api-docs").json();

        assertThat(served.set("servers", DOCUMENT.get("servers"))).isEqualTo(DOCUMENT);
    }

    /** Generated clients take their class, method and parameter names, and the order of parameters, from these. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            simulations       | post | Simulations | simulate      | trace from to body include strict inputFormat
            simulations/batch | post | Simulations | simulateBatch | strict inputFormat
            test-cases        | get  | Solutions   | listTestCases | random seed standard format
            diagnoses         | post | Solutions   | diagnose      | ''
            pictures          | post | Pictures    | drawPicture   | format from to fps at strict inputFormat
            """)
    void releasedOperationsKeepTheirNames(String path, String method, String tag, String id, String parameters) {
        JsonNode operation = DOCUMENT.get("paths").get("/api/v1/" + path).get(method);

        assertThat(operation.at("/tags/0").asString()).isEqualTo(tag);
        assertThat(operation.get("operationId").asString()).isEqualTo(id);
        assertThat(String.join(" ", operation.path("parameters").findValuesAsString("name")))
                .isEqualTo(parameters);
    }

    @Test
    void releasedSchemasKeepTheirNames() {
        assertThat(DOCUMENT.at("/components/schemas").propertyNames())
                .contains("Game", "Cell", "Collision", "Turn", "Direction", "Growth", "Simulation", "Step", "Batch")
                .contains("BatchResults", "BatchEntry", "TestCases", "TestCase", "Attempts", "Attempt", "Diagnosis")
                .contains("Counterexample", "Explanation", "Mistake", "Problem", "Fault");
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
    void callersBehindDifferentPrefixesEachGetTheirOwnServer() {
        for (int round = 0; round < 30; round++) {
            var replies = IntStream.range(0, 8)
                    .mapToObj(caller -> request(
                            "GET", "/v3/api-docs", BodyPublishers.noBody(), "X-Forwarded-Prefix", "/caller" + caller))
                    .map(request -> CLIENT.sendAsync(request, BodyHandlers.ofByteArray()))
                    .toList();
            for (int caller = 0; caller < replies.size(); caller++) {
                assertThat(new Answer(replies.get(caller).join())
                                .json()
                                .at("/servers/0/url")
                                .asString())
                        .isEqualTo("/caller" + caller);
            }
        }
    }

    @Test
    void describesEveryRouteAndParameter(
            @Autowired @Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping routes) {
        assertThat(routes.getHandlerMethods().keySet().stream()
                        .flatMap(route -> route.getPatternValues().stream())
                        .filter(path -> path.startsWith("/api/v1/"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(DOCUMENT.get("paths").propertyNames());
        assertThat(DOCUMENT.get("paths").findValues("parameters"))
                .flatMap(JsonNode::values)
                .allSatisfy(parameter ->
                        assertThat(parameter.path("description").asString("")).isNotBlank());
    }

    @Test
    void swaggerUiIsOnePageAtEachOfItsAddresses() {
        String page = get("/swagger-ui.html").text();

        assertThat(page).contains("href=\"./v3/api-docs\"");
        assertThat(List.of(
                        get("/swagger-ui/").text(),
                        get("/swagger-ui/index.html").text()))
                .containsOnly(page.replace("\"./", "\"./../"));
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
    void statesTheLimitsThatAreInForce(@Autowired SnakeProperties settings) {
        JsonNode schemas = DOCUMENT.at("/components/schemas");

        assertThat(schemas.at("/Game/properties/boardSize/maximum").asInt()).isEqualTo(Limits.MAX_BOARD_SIZE);
        assertThat(schemas.at("/Game/properties/apples/maxItems").asInt()).isEqualTo(Limits.MAX_APPLES);
        assertThat(schemas.at("/Game/properties/turns/maxItems").asInt()).isEqualTo(Limits.MAX_TURNS);
        assertThat(schemas.at("/Turn/properties/time/maximum").asLong()).isEqualTo(Limits.MAX_TIME);
        assertThat(schemas.at("/Batch/properties/games/maxItems").asInt()).isEqualTo(settings.maxBatchSize());
    }

    @Test
    void everyNumberParameterWithALimitStatesIt() {
        assertThat(DOCUMENT.get("paths").findValues("parameters"))
                .flatMap(JsonNode::values)
                .filteredOn(parameter -> parameter.at("/schema/type").asString().equals("integer"))
                .filteredOn(parameter -> !parameter.at("/schema").has("minimum"))
                .extracting(parameter -> parameter.get("name").asString())
                .containsOnly("seed");
    }

    @Test
    void listsTheCodesWithoutClosingThem() {
        JsonNode code = DOCUMENT.at("/components/schemas/Fault/properties/code");

        assertThat(code.has("enum")).isFalse();
        assertThat(code.get("description").asString()).contains("`DUPLICATE_APPLE`: two apples", "`BUSY`: ");
    }
}
