package snake.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.TestPropertySource;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.ServiceTest;
import tools.jackson.databind.JsonNode;

@TestPropertySource(properties = "snake.api-only=true")
@DirtiesContext
class ApiOnlyTest extends ServiceTest {
    private static final Pattern LINK = Pattern.compile("(?:src|href)=\"\\.(/[^\"]+)\"");

    @Test
    void playsAndDrawsGames() {
        assertThat(post(SIMULATIONS, Samples.JSON, AS_JSON).endTime()).isEqualTo(9);
        assertThat(post(BATCH, Samples.TEXT, WANTING_TEXT).text()).isEqualTo("9\n");
        assertThat(post("/api/v1/pictures", Samples.TEXT).type()).isEqualTo("image/gif");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/actuator/health", "/actuator/prometheus", "/problems/busy", "/js/swagger/shorten.js"})
    void keepsWhatAServiceNeeds(String path) {
        assertThat(get(path).status()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/index.html",
                "/js/main.js",
                "/js/runner/gate.js",
                "/css/theme.css",
                "/webjars/ace-builds/css/ace.css",
                "/runtimes/runtimes.json",
                "/runtimes/0123456789ab/packed.txt",
                "/snake-checker.jar",
                "/notices.txt",
                "/api/v1/test-cases",
                "/api/v1/test-cases.zip",
                "/api/v1/problem-package.zip",
                "/api/v1/diagnoses",
                "/api/page/rulings",
                "/api/page/compile-error"
            })
    void theSolversToolsAreNotFound(String path) {
        assertThat(List.of(get(path), post(path, "{}", AS_JSON)))
                .allSatisfy(
                        answer -> assertThat(answer.faults(404, "about:blank")).containsExactly("NOT_FOUND"));
    }

    @Test
    void theRootLeadsToSwaggerUiWhoseFilesAreAllThere() {
        Answer root = get("/");

        assertThat(root.status()).isEqualTo(302);
        assertThat(root.header("Location")).isEqualTo("swagger-ui.html");
        assertThat(LINK.matcher(get("/swagger-ui.html").text()).results().map(link -> link.group(1)))
                .contains("/swagger-ui/swagger-ui-bundle.js")
                .allMatch(file -> get(file).status() == 200);
    }

    @Test
    void theDocumentDescribesOnlyWhatIsServed() {
        JsonNode document = get("/v3/api-docs").json();

        assertThat(document.get("paths").propertyNames())
                .containsExactlyInAnyOrder(SIMULATIONS, BATCH, "/api/v1/pictures", "/api/v1/pictures/limits");
        assertThat(document.toString()).doesNotContainIgnoringCase("diagnos", "solution", "mistake", "attempt");
    }
}
