package snake.browser.game;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.PrefixProxy;

/** Panels act on the game in the text, and what is out of date looks it. */
class NothingStaleIT extends AbstractBrowserIT {
    private static final String LONG_GAME = "#v=1&size=1000000&at=7";

    private PrefixProxy proxy;

    @BeforeEach
    void startProxy() throws IOException {
        proxy = new PrefixProxy(home());
    }

    @AfterEach
    void stopProxy() {
        tab.open("about:blank");
        proxy.close();
    }

    @Test
    void noPanelFallsBackOnTheEarlierGame() {
        openGame(FIRST_SAMPLE + "&at=0");
        tab.paste("#source", "7\n0\n1\n3 X\n");

        tab.fill("#explain-printed", "9", Keys.ENTER);

        tab.seesPart("#explain-summary", "Fix the text first");
        for (String button : List.of("link", "text", "json", "curl", "markdown")) {
            refuses("#copy-" + button);
        }
        refuses("#save-gif");
        refuses("#save-svg");
        tab.sees("#outdated", "Not the game in the text");
        eventually(() -> assertThat(tab.address()).isEqualTo(home()));
    }

    @Test
    void aPanelWaitsForTheGameThatWasJustTyped() {
        openThroughProxy("", "9");
        proxy.holdPosts();
        tab.paste("#source", "7 0 1 3 D");

        tab.click("#copy-text");
        tab.seesPart("#share-status", "Waiting");
        proxy.releasePosts();

        tab.sees("#share-status", "Copied.");
        assertThat(tab.clipboard()).isEqualTo("7\n0\n1\n3 D\n");
    }

    @Test
    void aHungServiceFadesTheOldAnswerAndTimesOut() {
        openThroughProxy("", "9");
        tab.script("window.deadline = new AbortController(); AbortSignal.timeout = () => deadline.signal");
        proxy.holdPosts();

        tab.paste("#source", "7 0 1 3 D");

        tab.seesPart("#waiting", "Waiting");
        eventually(
                () -> assertThat(tab.find("#stage-top").getCssValue("filter")).isEqualTo("grayscale(1)"));
        tab.script("deadline.abort(); deadline = new AbortController()");
        tab.seesPart("#notice", "took too long");
        proxy.releasePosts();
        tab.click("#notice-action");
        tab.sees("#answer", "10");
        eventually(
                () -> assertThat(tab.find("#stage-top").getCssValue("filter")).isEqualTo("none"));
    }

    @Test
    void aVerdictGoesAsSoonAsItsQuestionChanges() {
        openThroughProxy("", "9");
        tab.fill("#explain-printed", "9", Keys.ENTER);
        tab.seesPart("#explain-summary", "the right answer");
        proxy.holdPosts();

        tab.click("#explain-crashed");
        tab.seesPart("#explain-summary", "Waiting");

        tab.paste("#source", "7 0 1 3 D");
        tab.sees("#explain-summary", "");
    }

    @Test
    void aHungWindowOfTheTraceDoesNotHoldUpTheNextGame() throws InterruptedException {
        openThroughProxy(LONG_GAME, "1000000");
        tab.script("AbortSignal.timeout = () => new AbortController().signal");
        proxy.holdOnlyTheNextPost(() -> tab.click("#to-end"));
        tab.seesPart("#waiting", "Waiting");

        tab.click("#samples [value=tail]");
        tab.sees("#answer", "4");
        tab.click("#play");

        seesSecond("4");
    }

    @Test
    void afterAFailedJumpTheSecondOnShowIsTheOneThatCounts() {
        openThroughProxy(LONG_GAME, "1000000");
        proxy.refuseNextPosts(1, 502);
        tab.click("#to-end");
        tab.seesPart("#notice", "status 502");

        tab.seesValue("#timeline", "7");
        tab.click("#copy-link");
        eventually(() -> assertThat(tab.clipboard()).isEqualTo(proxy.address() + LONG_GAME));
        tab.click("#back");
        seesSecond("6");
    }

    @Test
    void theGiantSamplesFormatDoesNotOutstayIt() {
        openGame("");
        tab.click("#samples [value=giant]");
        tab.sees("#answer", "100000012");

        tab.paste("#source", FIRST_SAMPLE_TEXT);

        tab.sees("#answer", "9");
        tab.seesValue("#format", "3190");
        tab.seesPart("#notice", "the format was switched");
        tab.click("#undo");
        tab.sees("#answer", "100000012");
    }

    @Test
    void stepsCountFromTheSecondAskedFor() {
        openThroughProxy("#v=1&size=3500000&at=0", "3500000");
        proxy.holdPosts();

        tab.press(Keys.END, Keys.ARROW_LEFT);
        proxy.releasePosts();

        seesSecond("3,499,999");
    }

    @Test
    void whatWasSaidOfAFailedServiceGoesWhenItAnswers() {
        openThroughProxy(LONG_GAME, "1000000");
        tab.seesPart("#gif-advice", "boards of up to");
        proxy.refuseNextPosts(1, 502);
        tab.click("#to-end");
        tab.seesPart("#notice", "status 502");
        tab.click("#to-end");
        seesSecond("1,000,000");
        tab.doesNotSee("#notice");

        proxy.refuseNextPosts(2, 502);
        tab.click("#samples [value=second]");
        tab.seesPart("#notice", "status 502");
        tab.click("#explain-crashed");
        tab.seesPart("#explain-summary", "status 502");
        tab.click("#finder-start");
        tab.click("#finder-crashed");
        tab.sees("#answer", "21");
        tab.sees("#explain-summary", "");
        tab.doesNotSee("#notice");
    }

    @Test
    void aGifIsDownloadedWhateverIsPressedWhileItIsDrawn(@TempDir Path folder) {
        openThroughProxy("", "9");
        tab.downloadTo(folder);
        proxy.holdPosts();

        tab.click("#save-gif");
        tab.click("#copy-link");
        tab.click("#save-svg");
        tab.click("#samples [value=second]");
        tab.seesPart("#downloads", "Drawing snake-0s-9s.gif", "Drawing snake-0s.svg");
        proxy.releasePosts();

        tab.seesPart("#downloads", "Downloaded snake-0s-9s.gif", "Downloaded snake-0s.svg");
        eventually(() -> assertThat(folder.resolve("snake-0s-9s.gif")).isNotEmptyFile());
    }

    private void openThroughProxy(String link, String answer) {
        tab.open(proxy.address() + link);
        tab.sees("#answer", answer);
    }

    private void refuses(String button) {
        tab.script("document.getElementById('share-status').textContent = ''");
        tab.click(button);
        tab.seesPart("#share-status", "Fix the text first");
    }
}
