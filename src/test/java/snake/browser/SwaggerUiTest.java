package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.Tab.eventually;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwaggerUiTest extends BrowserTest {
    private static final String REPLY = ".live-responses-table .highlight-code";

    @ParameterizedTest(name = "under a prefix: {0}")
    @ValueSource(booleans = {false, true})
    void tryingTheExampleUneditedGivesNine(boolean prefixed) throws IOException {
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            String base = prefixed ? proxy.address() : home();
            trySimulations(base);

            tab.click(".execute");

            tab.seesPart(REPLY, "\"endTime\": 9,");
            assertThat(tab.requests())
                    .anyMatch(address -> address.startsWith(base + "api/v1/simulations"))
                    .allMatch(address -> address.startsWith(base));
        }
    }

    @Test
    void theTraceOfALongContestGameIsCutShortAndSaysSo() {
        trySimulations(home());
        tab.click("[data-param-name=trace] option[value=true]");
        tab.click(".body-param-content-type option[value='text/plain']");
        tab.paste(".body-param__text", LargeGameTest.longContestGame());

        tab.click(".execute");

        eventually(() -> assertThat(tab.find(REPLY).getDomProperty("textContent"))
                .contains("Only the start of this reply", "\"endTime\": 10000,", " more\"")
                .hasSizeLessThan(100_000));
    }

    private void trySimulations(String base) {
        tab.open(base + "swagger-ui.html");
        tab.click(".opblock-post [data-path='/api/v1/simulations']");
        tab.click(".try-out__btn");
    }
}
