package snake.browser.game;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;

/** A Korean input method builds each syllable in place, through composition events, and then commits it. */
class KoreanInputIT extends AbstractBrowserIT {
    @BeforeEach
    void startANewFirstLine() {
        openGame(FIRST_SAMPLE + "&at=4");
        tab.find("#source").sendKeys(Keys.chord(Keys.CONTROL, Keys.HOME), Keys.ENTER, Keys.ARROW_UP);
    }

    @Test
    void aTitleIsTypedWholeThoughTheServiceReadsItInMidSyllable() {
        for (String stage : List.of("ㅂ", "배", "뱀")) {
            compose(stage);
            eventually(() ->
                    assertThat(tab.find("#stage").getDomAttribute("aria-busy")).isEqualTo("false"));
        }
        commit("뱀");

        tab.seesValue("#source", "뱀\n" + FIRST_SAMPLE_TEXT);
        tab.sees("#now-second", "4 / 9");
        tab.clickCell(3, 4);
        tab.seesValue("#source", "뱀\n6\n2\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n");
    }

    @Test
    void undoNeverStopsAtHalfASyllable() {
        compose("ㅂ");
        compose("배");
        compose("뱀");
        commit("뱀");

        tab.devTools("Input.dispatchKeyEvent", Map.of("type", "keyDown", "key", "ㅋ", "code", "KeyZ", "modifiers", 2));

        assertThat(tab.value("#source").strip()).isEqualTo(FIRST_SAMPLE_TEXT.strip());
        tab.click("#redo");
        tab.seesValue("#source", "뱀\n" + FIRST_SAMPLE_TEXT);
    }

    @Test
    void escapeBelongsToTheInputMethodWhileItComposes() {
        compose("ㅂ");

        tab.devTools("Input.dispatchKeyEvent", Map.of("type", "rawKeyDown", "key", "Escape", "code", "Escape"));

        assertThat(tab.script("return document.activeElement.id")).isEqualTo("source");
    }

    @Test
    void aDirectionTypedInHangulIsAnErrorBeforeItIsCommitted() {
        tab.pressWithControl(Keys.END);
        tab.press(Keys.BACK_SPACE, Keys.BACK_SPACE);

        compose("ㅇ");

        tab.seesPart("#faults", "Line 10", "ㅇ");
        commit("D");
        tab.sees("#faults", "");
        tab.seesValue("#source", "\n" + FIRST_SAMPLE_TEXT.strip());
    }

    private void compose(String syllable) {
        tab.devTools("Input.imeSetComposition", Map.of("text", syllable, "selectionStart", 1, "selectionEnd", 1));
    }

    private void commit(String syllable) {
        tab.devTools("Input.insertText", Map.of("text", syllable));
    }
}
