package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.PrefixProxy;

class BehindProxyIT extends AbstractBrowserIT {
    @ParameterizedTest(name = "under a prefix: {0}")
    @ValueSource(booleans = {false, true})
    void thePageUsesNothingOutsideItsOwnAddress(boolean prefixed) throws IOException {
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            String base = prefixed ? proxy.address() : home();
            tab.open(base);
            tab.sees("#answer", "9");
            tab.fill("#explain-printed", "8", Keys.ENTER);
            tab.seesPart("#explain-summary", "consistent with");
            tab.click("#copy-curl");

            eventually(() -> assertThat(tab.clipboard()).startsWith("curl '" + base + "api/v1/simulations'"));
            eventually(() -> assertThat(tab.address()).startsWith(base + FIRST_SAMPLE));
            assertThat(tab.requests()).isNotEmpty().allMatch(address -> address.startsWith(base));
            assertThat(tab.strings("return [...document.links].map(link => link.href)"))
                    .isNotEmpty()
                    .allMatch(address -> address.startsWith(base));
        }
    }

    @Test
    void theContentSecurityPolicyIsInForce() {
        openGame("");

        tab.script("document.head.append(Object.assign(document.createElement('style'), { textContent: 'a {}' }))");

        eventually(() -> assertThat(tab.complaints()).anyMatch(line -> line.contains("Content Security Policy")));
    }

    @Test
    void aFailedCallIsReportedAndCanBeTriedAgain() throws IOException {
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            proxy.refuseNextPosts(1, 502);
            tab.open(proxy.address() + "#v=1&size=1000000&at=7");
            tab.seesPart("#notice", "status 502");
            tab.click("#notice-action");
            seesSecond("7");

            proxy.refuseNextPosts(1, 502);
            tab.click("#to-end");
            tab.seesPart("#notice", "status 502");
            tab.click("#notice-action");
            seesSecond("1,000,000");
        }
    }
}
