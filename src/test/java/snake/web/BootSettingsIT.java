package snake.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.swagger.v3.oas.annotations.Hidden;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.annotation.Import;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.TestPropertySource;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.HealthScript;
import snake.api.support.ServiceTest;

/** Spring Boot's usual settings, all at once. */
@TestPropertySource(
        properties = {
            "server.servlet.context-path=/snake",
            "server.forward-headers-strategy=framework",
            "management.endpoints.web.exposure.include=health,info,loggers",
            "management.endpoint.loggers.access=unrestricted",
            "springdoc.api-docs.path=/contract",
            "springdoc.swagger-ui.path=/swagger-ui.html"
        })
@Import(BootSettingsIT.FailingController.class)
@DirtiesContext
@ExtendWith(OutputCaptureExtension.class)
class BootSettingsIT extends ServiceTest {
    private static final String[] BEHIND_PROXY = {"X-Forwarded-Prefix", "/games"};

    @Hidden
    @RestController
    static class FailingController {
        @GetMapping("/api/fail")
        String fail() {
            throw new IllegalStateException("on purpose");
        }
    }

    @Test
    void problemTypesAndAdviceKeepTheContextPath() {
        String type = post("/snake" + SIMULATIONS, "1 0 0").json().get("type").asString();

        assertThat(type).isEqualTo("/snake/problems/invalid-game");
        assertThat(get(type).text()).contains(" /snake/swagger-ui.html");
        assertThat(post("/snake" + BATCH, "1 0 0")
                        .json()
                        .at("/results/0/error/type")
                        .asString())
                .isEqualTo(type);
        assertThat(get("/snake/nothing").detail()).endsWith(" /snake/swagger-ui.html.");
        assertThat(get("/nothing").detail()).endsWith(" /snake/swagger-ui.html.");
    }

    @Test
    void theDocumentsServerKeepsEitherPrefix() {
        assertThat(get("/snake/contract").json().at("/servers/0/url").asString())
                .isEqualTo("/snake");
        assertThat(get("/snake/contract", BEHIND_PROXY)
                        .json()
                        .at("/servers/0/url")
                        .asString())
                .isEqualTo("/games/snake");
    }

    @Test
    void aBodyThatArrivesLateIsServedBehindAProxyToo() {
        assertThat(post("/snake" + SIMULATIONS, Samples.TEXT + " ".repeat(200_000), BEHIND_PROXY)
                        .endTime())
                .isEqualTo(9);
        assertThat(get("/snake/nothing", BEHIND_PROXY).detail()).endsWith(" /games/snake/swagger-ui.html.");
    }

    @Test
    void swaggerUiFindsADocumentThatHasMoved() {
        assertThat(get("/snake/swagger-ui.html").header("Location")).endsWith("/snake/swagger-ui/index.html");
        assertThat(get("/snake/swagger-ui/index.html").text()).contains("id=\"document\" href=\"./../contract\"");
        assertThat(get("/snake/swagger-ui/swagger-ui-bundle.js").status()).isEqualTo(200);
    }

    @Test
    void theActuatorTakesAPost() {
        String logger = "/snake/actuator/loggers/example";

        assertThat(post(logger, "{\"configuredLevel\": \"DEBUG\"}", AS_JSON).status())
                .isEqualTo(204);
        assertThat(get(logger).json().get("configuredLevel").asString()).isEqualTo("DEBUG");
    }

    @Test
    void infoGivesTheVersion() {
        assertThat(get("/snake/actuator/info").json().at("/build/version").asString())
                .matches("[0-9]+\\.[0-9]+\\.[0-9]+.*");
    }

    @Test
    void aFailureIsLoggedAndAnsweredWithItsRequestId(CapturedOutput log) {
        Answer answer = get("/snake/api/fail", "X-Request-Id", "order-17");

        assertThat(answer.faults(500, "about:blank")).containsExactly("SERVER_ERROR");
        assertThat(answer.header("X-Request-Id")).isEqualTo("order-17");
        assertThat(log.getAll()).containsPattern("ERROR .*\\[order-17] .*on purpose");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theImagesHealthScriptFollowsTheContextPath() throws Exception {
        assertThat(HealthScript.passes(Map.of("PORT", "" + port, "SERVER_SERVLET_CONTEXT_PATH", "/snake")))
                .isTrue();
        assertThat(HealthScript.passes(Map.of("PORT", "" + port))).isFalse();
    }
}
