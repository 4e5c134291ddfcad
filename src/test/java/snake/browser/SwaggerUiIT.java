package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snake.browser.game.LargeGameIT;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.PrefixProxy;

class SwaggerUiIT extends AbstractBrowserIT {
    private static final String REPLY = ".live-responses-table .highlight-code";

    @ParameterizedTest
    @ValueSource(strings = {"swagger-ui.html", "swagger-ui/index.html"})
    void tryingTheExampleUneditedGivesNineEvenUnderAPrefix(String page) throws IOException {
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            String base = proxy.address();
            trySimulations(base + page);

            tab.click(".execute");

            tab.seesPart(REPLY, "\"endTime\": 9,");
            assertThat(tab.requests())
                    .anyMatch(address -> address.startsWith(base + "api/v1/simulations"))
                    .allMatch(address -> address.startsWith(base));
        }
    }

    @Test
    void theTraceOfALongContestGameIsCutShortAndSaysSo() {
        trySimulations(home() + "swagger-ui.html");
        tab.click("[data-param-name=trace] option[value=true]");
        tab.click(".body-param-content-type option[value='text/plain']");
        tab.paste(".body-param__text", LargeGameIT.longContestGame());

        tab.click(".execute");

        eventually(() -> assertThat(tab.find(REPLY).getDomProperty("textContent"))
                .contains("Only the start of this reply", "\"endTime\": 10000,", " more\"")
                .hasSizeLessThan(100_000));
    }

    @Test
    void anExampleCanBeSentAndAnsweredAsText() {
        trySimulations(home() + "swagger-ui.html");
        tab.click(".examples-select option[value=tail]");
        tab.click(".body-param-content-type option[value='text/plain']");
        tab.click(".response-control-media-type--accept-controller option[value='text/plain']");
        tab.click(".execute");

        eventually(() -> assertThat(tab.find(REPLY + " pre").getText()).isEqualTo("4"));
    }

    @Test
    void aTraceCanBeAskedForAsJsonLines() {
        trySimulations(home() + "swagger-ui.html");
        tab.click("[data-param-name=trace] option[value=true]");
        tab.click(".response-control-media-type--accept-controller option[value='application/x-ndjson']");
        tab.click(".execute");

        eventually(() -> assertThat(tab.find(REPLY + " pre").getText().lines())
                .hasSize(11)
                .allMatch(line -> line.startsWith("{") && line.endsWith("}")));
    }

    private void trySimulations(String page) {
        tab.open(page);
        tab.click(".opblock-post [data-path='/api/v1/simulations']");
        tab.click(".try-out__btn");
    }
}
