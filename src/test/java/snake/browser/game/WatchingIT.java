package snake.browser.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;

class WatchingIT extends AbstractBrowserIT {
    @Test
    void opensWithTheFirstSampleOnTheBoard() {
        openGame("");

        tab.sees("#answer", "9");
        tab.sees("#ending", "At second 9 the head hit the wall at row 7, column 4.");
        assertThat(tab.value("#source")).isEqualTo(FIRST_SAMPLE_TEXT);
        assertThat(cellsOf("head")).containsExactly("1.1");
        assertThat(cellsOf("apple")).containsExactly("3.4", "2.5", "5.3");
        assertThat(tab.strings("return [...document.querySelectorAll('.ruler.row')].map(it => it.textContent)"))
                .containsExactly("1", "2", "3", "4", "5", "6");
    }

    @Test
    void buttonsStepAndJump() {
        openGame("");

        tab.click("#next-turn");
        tab.sees("#narration", "The head moved east to row 1, column 4. Then it turned right.");
        tab.click("#next-meal");
        seesSecond("5");
        tab.sees("#now-heading", "↓ South");
        assertThat(cellsOf("head")).containsExactly("3.4");
        assertThat(cellsOf("tail")).containsExactly("2.4");
        assertThat(cellsOf("eaten")).containsExactly("3.4");
        tab.click("#back");
        assertThat(cellsOf("eaten")).isEmpty();
        tab.click("#to-end");
        assertThat(cellsOf("crash")).containsExactly("6.4");
        assertThat(cellsOf("tail")).containsExactly("5.4");
        tab.click("#previous-meal");
        seesSecond("5");
        tab.click("#previous-turn");
        seesSecond("3");
        tab.click("#to-start");
        tab.click("#forward");
        seesSecond("1");
    }

    @Test
    void playingRunsToTheEndAndStops() {
        openGame("");

        tab.click("#speed [value='30']");
        tab.click("#play");

        seesSecond("9");
        assertThat(tab.find("#play").getAccessibleName()).startsWith("Play");
    }

    @Test
    void keysDoWhatTheButtonsDo() {
        openGame("#v=1&size=100&apples=1.3,1.20&turns=30R,40L&at=0");

        tab.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
        seesSecond("1");
        tab.pressWithShift(Keys.ARROW_RIGHT);
        seesSecond("11");
        tab.press("m");
        seesSecond("19");
        tab.pressWithShift("m");
        seesSecond("2");
        tab.press("t", "t");
        seesSecond("40");
        tab.press(Keys.END);
        seesSecond("110");
        tab.press("g", "77", Keys.ENTER, Keys.ESCAPE);
        seesSecond("77");
        tab.press(Keys.HOME, "-", "-", " ");
        assertThat(tab.value("#speed")).isEqualTo("1");
        assertThat(tab.find("#play").getAccessibleName()).startsWith("Pause");
        tab.press(" ");
        assertThat(tab.find("#play").getAccessibleName()).startsWith("Play");
    }

    @Test
    void letterKeysWorkWithTheKeyboardSwitchedToHangul() {
        openGame("");

        tab.devTools("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", "ㅡ", "code", "KeyM"));

        seesSecond("5");
    }

    @Test
    void theEndingTellsTheTailFromTheRestOfTheBody() {
        openGame(INTO_THE_TAIL + "&at=4");
        tab.sees("#ending", "At second 4 the head hit the tail at row 1, column 1; the tail had not moved yet.");
        assertThat(cellsOf("struck")).isEqualTo(cellsOf("tail")).containsExactly("1.1");

        openGame("#v=1&size=3&apples=1.2,1.3,2.3,2.2&turns=2R,3R,4R&at=5");
        tab.sees("#ending", "At second 5 the head hit the body at row 1, column 2.");
    }

    @Test
    void theBodyRebuiltFromHeadsIsTheServicesBodyAllThroughTheSuite() {
        openGame("");

        List<String> verdicts = tab.strings("""
                const { Replay } = await import('./js/replay/replay.js');
                const json = async (...request) => (await fetch(...request)).json();
                const verdicts = [];
                for (const { name, input, endTime } of (await json('api/v1/test-cases')).cases) {
                  const lastSeconds = `api/v1/simulations?trace=true&from=${Math.max(0, endTime - 200)}`;
                  const { trace } = await json(lastSeconds, { method: 'POST', body: input });
                  const replay = await Replay.of(input, '3190');
                  const agrees = ({ time, body }) => JSON.stringify(replay.frameAt(time).body) === JSON.stringify(body);
                  verdicts.push(name + (trace.length > 0 && trace.every(agrees) ? ' agrees' : ' differs'));
                }
                return verdicts;
                """);

        assertThat(verdicts).isNotEmpty().allMatch(verdict -> verdict.endsWith(" agrees"));
    }

    @Test
    void coloursFollowTheSystemsDarkMode() {
        openGame("");
        assertThat(tab.find("#stage").getCssValue("background-color")).isEqualTo("rgba(255, 255, 255, 1)");

        tab.preferColours("dark");

        assertThat(tab.find("#stage").getCssValue("background-color")).isEqualTo("rgba(25, 32, 29, 1)");
    }
}
