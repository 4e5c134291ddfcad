package snake.browser.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;

class EditingIT extends AbstractBrowserIT {
    @BeforeEach
    void openFirstSample() {
        openGame("");
    }

    @Test
    void contestTextJsonAndProblem10875AreAllPlayed() {
        tab.paste("#source", "10 4\n1 2\n1 3\n1 4\n1 5\n4\n8 d\n10 D\n11 D\n13 L");
        tab.sees("#answer", "21");

        tab.paste("#source", "{\"boardSize\": 12}");
        tab.sees("#answer", "12");

        tab.click("#format [value='10875']");
        tab.paste("#source", "3\n4\n2 L\n2 L\n1 L\n5 R\n");
        tab.sees("#answer", "7");
    }

    @Test
    void everySampleIsAValidGame() {
        String[][] answers = {
            {"second", "21"},
            {"third", "13"},
            {"tail", "4"},
            {"winding", "27"},
            {"giant", "100000012"},
            {"empty", "10"},
            {"first", "9"}
        };
        for (String[] sample : answers) {
            tab.click("#samples [value=" + sample[0] + "]");
            tab.sees("#answer", sample[1]);
        }
    }

    @Test
    void anErrorShowsBesideItsLineAndTheTextStays() {
        String typed = "6\n2\n3 4\n7 5\n1\n3 D\n";
        tab.paste("#source", typed);

        tab.seesPart("#faults", "Line 4", "7");
        tab.sees(".faulty .line-number", "4");
        tab.seesPart(".faulty .line-note", "7");
        tab.clickCell(2, 2);
        tab.seesPart("#notice", "The text has an error");
        assertThat(tab.value("#source")).isEqualTo(typed);

        tab.click("#restore");
        tab.sees("#faults", "");
        assertThat(tab.value("#source")).isEqualTo(FIRST_SAMPLE_TEXT);
    }

    @Test
    void anErrorFarDownInJsonIsOneClickAway() {
        tab.paste("#source", "{\n\"boardSize\": 6.5" + "\n".repeat(300) + "}");

        tab.click("#faults button");

        tab.sees(".faulty .line-number", "2");
        assertThat(tab.script("return getSelection().toString()")).isEqualTo("\"boardSize\": 6.5");
    }

    @Test
    void typedMarkupStaysText() {
        tab.paste("#source", "{\"boardSize\": 6, \"<img src=x><b>bold\": 1}");

        tab.seesPart("#faults", "<img src=x><b>bold");
        assertThat(tab.script("return document.querySelector('main img, main b')"))
                .isNull();
    }

    @Test
    void clickingCellsAddsAndRemovesApples() {
        tab.clickCell(1, 2);
        tab.clickCell(6, 6);
        tab.clickCell(3, 4);

        seesApples("2.5", "5.3", "1.2", "6.6");
        assertThat(tab.value("#source")).startsWith("6\n4\n2 5\n5 3\n1 2\n6 6\n");
    }

    @Test
    void anEditThatTheServiceRefusesChangesNothing() {
        tab.click("#to-end");
        tab.clickCell(1, 1);

        tab.seesPart("#notice", "Nothing was changed", "start");
        assertThat(tab.value("#source")).isEqualTo(FIRST_SAMPLE_TEXT);
    }

    @Test
    void aRefusedResizeNamesTheAppleThatIsInTheWay() {
        tab.click("#by-hand summary");
        tab.fill("#size", "4", Keys.ENTER);
        tab.seesPart("#notice", "the apple at row 2, column 5 is in the way");

        tab.click("#notice-dismiss");
        tab.hasFocusOn("#size");
    }

    @Test
    void aMistypedTextOfProblem10875KeepsItsFormat() {
        tab.click("#samples [value=giant]");
        tab.sees("#answer", "100000012");

        tab.paste("#source", "3\n2\n2 D\n2 D\n");
        tab.seesPart("#faults", "Line 3", "L or R");

        tab.seesValue("#format", "10875");
    }

    @Test
    void aGameIsEditedByKeyboardAlone() {
        tabTo("#by-hand summary");
        tab.press(Keys.ENTER, Keys.TAB, "8", Keys.ENTER);
        tab.sees("#answer", "11");
        tabTo("#apple-row");
        tab.press("4", Keys.TAB, "4", Keys.ENTER);
        tab.seesPart("#apple-chips", "(4, 4)");
        tabTo("#turn-chips button");
        tab.press(Keys.ENTER);
        tab.sees("#answer", "8");
        tabTo("#turn-time");
        tab.press("2", Keys.TAB, Keys.ENTER);

        tab.sees("#ending", "At second 3 the head hit the wall at row 0, column 3.");
        assertThat(tab.value("#source")).isEqualTo("8\n4\n3 4\n2 5\n5 3\n4 4\n3\n2 L\n15 L\n17 D\n");
    }

    @Test
    void typingGoesOnFromTheSecondOnShowAndUndoReturnsToTheEarlierOne() {
        openGame("#v=1&size=20&at=15");
        tab.find("#source").sendKeys(Keys.chord(Keys.CONTROL, Keys.HOME), Keys.END, Keys.BACK_SPACE);
        tab.sees("#now-second", "2 / 2");

        tab.press("5");
        tab.sees("#now-second", "2 / 25");

        tab.pressWithControl("z");
        tab.pressWithControl("z");
        tab.sees("#now-second", "15 / 20");
    }

    @Test
    void afterASampleIsPickedTheArrowKeysStepThroughIt() {
        tab.script("document.getElementById('samples').focus()");
        tab.click("#samples [value=second]");
        tab.sees("#answer", "21");

        tab.press(Keys.ARROW_RIGHT);

        tab.sees("#now-second", "1 / 21");
    }

    @Test
    void theSamplesCanStillBeBrowsedWithTheArrowKeys() {
        tab.find("#samples").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_DOWN);

        tab.sees("#answer", "13");
    }

    @Test
    void adviceIsForSolversNotForCallersOfTheApi() {
        Map<String, String> adviceByText = Map.of(
                "10", "text ends",
                " ", "Paste or type a game",
                "6 0 0\n6 0 0", "one game at a time",
                "2\n1\n1 L", "fits problem 10875",
                "10\n0\n1\n8D", "a space is missing");

        new TreeMap<>(adviceByText).forEach((text, advice) -> {
            tab.paste("#source", text);

            tab.seesPart("#faults", advice);
            assertThat(tab.find("#faults").getText()).doesNotContain("curl", "body", "/api/", "inputFormat");
        });
    }

    private void tabTo(String selector) {
        int presses = 0;
        do {
            assertThat(presses++).as("presses of Tab on the way to " + selector).isLessThan(200);
            tab.press(Keys.TAB);
        } while (tab.script("return document.activeElement.matches(arguments[0])", selector)
                .equals(false));
    }
}
