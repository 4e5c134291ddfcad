package snake.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.test.context.ConfigDataApplicationContextInitializer;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import snake.web.config.SnakeProperties;

class SettingsTest {
    @EnableConfigurationProperties(SnakeProperties.class)
    static class OnlySettings {}

    @Test
    void environmentVariablesSetThem() {
        startWith(Map.of(
                        "SNAKE_MAX_BODY_SIZE",
                        "2MB",
                        "SNAKE_GRACE",
                        "5",
                        "SNAKE_ALLOWED_ORIGINS",
                        "https://a.org,http://localhost:3000"))
                .run(context -> {
                    SnakeProperties settings = context.getBean(SnakeProperties.class);

                    assertThat(settings.maxBodySize().toMegabytes()).isEqualTo(2);
                    assertThat(settings.grace()).isEqualTo(Duration.ofSeconds(5));
                    assertThat(settings.allowedOrigins()).containsExactly("https://a.org", "http://localhost:3000");
                });
    }

    @ParameterizedTest
    @CsvSource({
        "SNAKE_API_ONLY, yes, must be true or false",
        "SNAKE_MAX_BODY_SIZE, 0, max-body-size",
        "SNAKE_BODY_MEMORY, 15MB, body-memory must cover",
        "SNAKE_HEAVY_REQUESTS, 0, heavyRequests",
        "SNAKE_MAX_GIF_FRAMES, 1001, maxGifFrames",
        "SNAKE_MIN_RATE, 0, min-rate",
        "SNAKE_GRACE, 10ms, grace",
        "SNAKE_ALLOWED_ORIGINS, https://a.org/, without a path"
    })
    void aSenselessValueStopsTheStartAndIsNamed(String variable, String value, String message) {
        startWith(Map.of(variable, value))
                .run(context -> assertThat(context).getFailure().rootCause().hasMessageContaining(message));
    }

    @Test
    void portIsUsedUnlessServerPortIsSet() {
        Map.of(
                        Map.<String, Object>of(),
                        "8080",
                        Map.<String, Object>of("PORT", "9000"),
                        "9000",
                        Map.<String, Object>of("PORT", "9000", "SERVER_PORT", "9001"),
                        "9001")
                .forEach((variables, port) -> startWith(variables)
                        .run(context -> assertThat(context.getEnvironment().getProperty("server.port"))
                                .isEqualTo(port)));
    }

    private static ApplicationContextRunner startWith(Map<String, Object> variables) {
        var environment = new SystemEnvironmentPropertySource(
                StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, variables);
        return new ApplicationContextRunner()
                .withInitializer(
                        context -> context.getEnvironment().getPropertySources().addFirst(environment))
                .withInitializer(new ConfigDataApplicationContextInitializer())
                .withUserConfiguration(OnlySettings.class);
    }
}
