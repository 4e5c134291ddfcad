package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.ProgramPanel;

/** A double click acts once, whatever its first click has moved under the pointer. */
class DoubleClickIT extends AbstractBrowserIT {
    @BeforeEach
    void openFirstSample() {
        openGame("");
        tab.click("#by-hand summary");
    }

    @Test
    void aChipGoesAloneThoughTheNextSlidesUnderThePointer() {
        tab.doubleClick("#apple-chips button", () -> seesApples("2.5", "5.3"));
        tab.doubleClick("#turn-chips button", () -> tab.sees("#answer", "6"));

        // Edits are made in order, so this one comes after any that a second click has made.
        tab.fill("#size", "7", Keys.ENTER);
        tab.seesValue("#source", "7\n2\n2 5\n5 3\n2\n15 L\n17 D\n");
    }

    @Test
    void addAndTheBoardAddOneAppleEach() {
        tab.paste("#source", "7 0 1 3 D");
        tab.sees("#answer", "10");
        tab.fill("#apple-row", "2", Keys.TAB, "2");
        tab.script("""
                window.refusals = 0;
                new MutationObserver(() => refusals++).observe(arguments[0], { childList: true });
                """, tab.find("#notice-text"));

        tab.doubleClick("#apple-form button", () -> seesApples("2.2"));
        tab.doubleClick("#board", () -> seesApples("2.2", "4.4"));

        tab.fill("#size", "8", Keys.ENTER);
        tab.sees("#answer", "11");
        seesApples("2.2", "4.4");
        assertThat(tab.script("return refusals")).isEqualTo(0L);
    }

    @Test
    void whatComesUnderThePointerIsNotPressedEvenIfItTakesQuickClicks() {
        String coverWithTheTimeline = """
                const { x, y, width, height } = document.getElementById('copy-text').getBoundingClientRect();
                Object.assign(document.getElementById('timeline').style,
                    { position: 'fixed', left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
                """;

        tab.doubleClick("#copy-text", () -> {
            tab.sees("#share-status", "Copied.");
            tab.script(coverWithTheTimeline);
        });

        assertThat(tab.value("#timeline")).isEqualTo("0");
        tab.hasFocusOn("#copy-text");
    }

    @Test
    void steppingButtonsAndPlayTakeQuickClicks() {
        openGame("#v=1&size=10000&at=0");
        tab.sees("#answer", "10000");

        tab.doubleClick("#forward", () -> seesSecond("1"));
        seesSecond("2");

        tab.doubleClick("#play", () -> assertThat(nameOfPlay()).startsWith("Pause"));
        assertThat(nameOfPlay()).startsWith("Play");
    }

    @Test
    void aCheckboxTakesQuickClicksOnItsLabel() {
        openGame("#v=1&size=100&at=0");
        tab.sees("#answer", "100");

        tab.doubleClick(
                "#follow-choice span",
                () -> assertThat(tab.find("#follow").isSelected()).isTrue());

        assertThat(tab.find("#follow").isSelected()).isFalse();
    }

    @Test
    void aWordOfTheProgramIsStillSelected() {
        String word = "x".repeat(50);
        // A paste would scroll to its end, perhaps between the two clicks.
        new ProgramPanel(tab).enter((word + " = 0\n").repeat(30));
        tab.seesPart("#program .ace_gutter", "30");

        tab.doubleClick("#program", () -> {});

        assertThat(tab.script("return ace.edit('program').getSelectedText()")).isEqualTo(word);
    }

    private String nameOfPlay() {
        return tab.find("#play").getAccessibleName();
    }
}
