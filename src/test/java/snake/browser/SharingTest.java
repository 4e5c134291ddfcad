package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.Tab.eventually;

import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class SharingTest extends BrowserTest {
    @Test
    void theGameIsCopiedInEveryForm() {
        openGame("#v=1&size=6&apples=3.4&turns=3R&at=2");

        copies("#copy-link", home() + "#v=1&size=6&apples=3.4&turns=3R&at=2");
        copies("#copy-text", "6\n1\n3 4\n1\n3 D\n");
        copies("#copy-json", """
                {
                  "boardSize": 6,
                  "apples": [
                    {"row": 3, "col": 4}
                  ],
                  "turns": [
                    {"time": 3, "direction": "RIGHT"}
                  ]
                }
                """);
        copies("#copy-curl", """
                curl '%sapi/v1/simulations' -H 'Content-Type: application/json' \
                -d '{"boardSize":6,"apples":[{"row":3,"col":4}],"turns":[{"time":3,"direction":"RIGHT"}]}'\
                """.formatted(home()));
    }

    @Test
    void aGameThatContestTextCannotHoldIsNotCopiedAsAnother() {
        openGame("#v=1&size=6&start=2.2&at=0");

        tab.click("#copy-text");

        tab.seesPart("#share-status", "Copy it as JSON");
    }

    @Test
    void withoutAClipboardTheTextIsOfferedSelected() {
        openGame("");
        tab.script("Object.defineProperty(navigator, 'clipboard', { value: undefined })");

        tab.click("#copy-text");

        eventually(
                () -> assertThat(tab.script("return getSelection().toString()")).isEqualTo(FIRST_SAMPLE_TEXT));
    }

    @Test
    void picturesAndTheSuiteAreDownloaded(@TempDir Path folder) throws IOException {
        openGame(FIRST_SAMPLE + "&at=5");
        tab.downloadTo(folder);

        tab.click("#save-gif");
        eventually(() -> assertThat(folder.resolve("snake.gif")).isNotEmptyFile());
        tab.click("#save-svg");
        eventually(() -> assertThat(folder.resolve("snake-5.svg")).content().contains("<svg"));
        tab.click("#suite");
        eventually(() -> assertThat(folder.resolve("snake-test-cases.zip")).isNotEmptyFile());

        assertThat(ImageIO.read(folder.resolve("snake.gif").toFile()).getWidth())
                .isPositive();
        try (ZipFile suite = new ZipFile(folder.resolve("snake-test-cases.zip").toFile())) {
            assertThat(suite.stream()).anyMatch(entry -> entry.getName().endsWith(".in"));
        }
    }

    @Test
    void aPictureTooLargeSaysWhatToAskFor() {
        openGame("#v=1&size=101&at=0");

        tab.fill("#gif-to", "5", Keys.ENTER);

        tab.seesPart("#share-status", "100");
    }

    private void copies(String button, String text) {
        tab.click(button);
        eventually(() -> assertThat(tab.clipboard()).isEqualTo(text));
    }
}
