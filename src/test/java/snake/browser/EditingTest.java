package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.Tab.eventually;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class EditingTest extends BrowserTest {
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
            {"second", "21"}, {"third", "13"}, {"tail", "4"}, {"winding", "27"}, {"giant", "100000012"}, {"first", "9"}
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
        clickCell(2, 2);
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
        clickCell(1, 2);
        clickCell(6, 6);
        clickCell(3, 4);

        eventually(() -> assertThat(cellsOf("apple")).containsExactly("2.5", "5.3", "1.2", "6.6"));
        assertThat(tab.value("#source")).startsWith("6\n4\n2 5\n5 3\n1 2\n6 6\n");
    }

    @Test
    void anEditThatTheServiceRefusesChangesNothing() {
        clickCell(1, 1);

        tab.seesPart("#notice", "Nothing was changed", "start");
        assertThat(tab.value("#source")).isEqualTo(FIRST_SAMPLE_TEXT);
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

    private void tabTo(String selector) {
        eventually(() -> {
            tab.press(Keys.TAB);
            assertThat(tab.script("return document.activeElement.matches(arguments[0])", selector))
                    .isEqualTo(true);
        });
    }

    private void clickCell(int row, int col) {
        String script = """
                const [row, col] = arguments;
                const { x, y } = new DOMPoint(col - 0.5, row - 0.5)
                    .matrixTransform(document.getElementById('field').getScreenCTM());
                return [Math.round(x), Math.round(y)];
                """;
        var point = tab.strings(script, row, col);
        tab.actions()
                .moveToLocation(Integer.parseInt(point.get(0)), Integer.parseInt(point.get(1)))
                .click()
                .perform();
    }
}
