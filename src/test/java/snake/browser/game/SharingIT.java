package snake.browser.game;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;

class SharingIT extends AbstractBrowserIT {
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

        tab.fill("#gif-fps", "10");
        tab.fill("#gif-to", "99", Keys.ENTER);
        eventually(() -> assertThat(folder.resolve("snake-0s-9s.gif")).isNotEmptyFile());
        assertThat(tab.requests()).anyMatch(address -> address.endsWith("from=0&to=9&fps=10"));
        tab.click("#save-svg");
        eventually(() -> assertThat(folder.resolve("snake-5s.svg")).content().contains("<svg"));
        if (!tab.find("#suite").isDisplayed()) {
            tab.click("#other-ways summary");
        }
        tab.click("#package");
        eventually(() -> assertThat(folder.resolve("snake.zip")).isNotEmptyFile());
        tab.click("#suite");
        eventually(() -> assertThat(folder.resolve("snake-test-cases.zip")).isNotEmptyFile());

        assertThat(ImageIO.read(folder.resolve("snake-0s-9s.gif").toFile()).getWidth())
                .isPositive();
        try (ZipFile suite = new ZipFile(folder.resolve("snake-test-cases.zip").toFile())) {
            assertThat(suite.stream()).anyMatch(entry -> entry.getName().endsWith(".in"));
        }
    }

    @Test
    void markdownShowsTheChosenGifAndLinksToTheReplay() throws IOException {
        openGame("#v=1&size=6&apples=3.4&turns=3R&at=2");
        tab.fill("#gif-from", "1");
        tab.fill("#gif-fps", "10");
        String picture = home() + "api/v1/pictures?size=6&apples=3.4&turns=3R&from=1&to=9&fps=10";

        copies(
                "#copy-markdown",
                "[![A Snake game that ends at second 9](%s)](%s#v=1&size=6&apples=3.4&turns=3R&at=2)"
                        .formatted(picture, home()));

        assertThat(ImageIO.read(URI.create(picture).toURL()).getWidth()).isPositive();
    }

    @Test
    void theFormKnowsTheLimitsOfAPictureBeforeItAsksForOne() {
        openGame("");
        tab.paste("#source", LargeGameIT.longContestGame());
        tab.seesPart("#gif-advice", "300 of at most 1,000 frames");

        tab.fill("#gif-from", "0");
        tab.sees("#gif-advice", "A GIF has at most 1,000 frames. Make it in parts, such as seconds 0 to 999.");
        tab.click("#save-gif");
        tab.seesPart("#share-status", "Make it in parts");
        tab.fill("#gif-to", "999");
        tab.fill("#gif-fps", "51");
        tab.sees("#gif-advice", "Enter a speed from 1 to 50.");
        tab.paste("#source", "101 0 0");
        tab.seesPart("#gif-advice", "boards of up to 100 cells");

        assertThat(tab.requests()).noneMatch(address -> address.contains("pictures?"));
    }

    @Test
    void aScaledSvgHasNoSeamsBetweenItsCells() {
        openGame("");

        List<String> shades = tab.strings("""
                const picture = Object.assign(new Image(), { src: 'api/v1/pictures?format=svg&size=6&at=0' });
                await picture.decode();
                return [420, 700].map((width) => {
                  const height = Math.round((width * picture.height) / picture.width);
                  const canvas = new OffscreenCanvas(width, height).getContext('2d');
                  canvas.drawImage(picture, 0, 0, width, height);
                  const { data } = canvas.getImageData(width * 0.3, height * 0.4, width / 2, width / 3);
                  return new Set(new Uint32Array(data.buffer)).size;
                });
                """);

        assertThat(shades).as("colours among the empty cells").containsExactly("2", "2");
    }

    private void copies(String button, String text) {
        tab.click(button);
        eventually(() -> assertThat(tab.clipboard()).isEqualTo(text));
    }
}
