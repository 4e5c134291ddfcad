package snake.browser.game;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;

/** Every change to the game can be undone, and a draft outlives the page. */
class KeepingTheTextIT extends AbstractBrowserIT {
    private static final String GAME = "7\n0\n1\n3 D\n";
    private static final String TYPO = "# mine\n7\n0\n1\n3 X\n";

    @BeforeEach
    void openFirstSample() {
        openGame("");
    }

    @Test
    void undoTakesBackAClickAndThenThePaste() {
        pasteGame();
        tab.clickCell(2, 2);
        seesApples("2.2");

        tab.pressWithControl("z");
        eventually(() -> assertThat(cellsOf("apple")).isEmpty());
        tab.seesValue("#source", GAME);

        tab.find("#source").sendKeys(Keys.chord(Keys.CONTROL, "z"));
        tab.seesValue("#source", FIRST_SAMPLE_TEXT);
        tab.pressWithControl("y");
        tab.click("#redo");
        tab.seesValue("#source", "7\n1\n2 2\n1\n3 D\n");
    }

    @Test
    void undoInAnotherFieldLeavesTheGameAlone() {
        pasteGame();
        tab.fill("#explain-printed", "5");

        for (int i = 0; i < 4; i++) {
            tab.pressWithControl("z");
        }

        tab.seesValue("#explain-printed", "");
        assertThat(tab.value("#source")).isEqualTo(GAME);
    }

    @Test
    void aRefusedEditLeavesNothingToUndo() {
        pasteGame();
        tab.click("#to-end");
        tab.clickCell(1, 1);
        tab.seesPart("#notice", "Nothing was changed");

        tab.click("#undo");

        tab.seesValue("#source", FIRST_SAMPLE_TEXT);
    }

    @Test
    void restoringTheLastValidTextCanBeUndone() {
        tab.paste("#source", TYPO);
        tab.click("#restore");
        tab.seesValue("#source", FIRST_SAMPLE_TEXT);

        tab.pressWithControl("z");

        tab.seesValue("#source", TYPO);
    }

    @Test
    void undoAndBackBothReturnWhatASampleReplaced() {
        tab.paste("#source", TYPO);
        tab.click("#samples [value=second]");
        tab.sees("#answer", "21");
        tab.pressWithControl("z");
        tab.seesValue("#source", TYPO);

        tab.click("#samples [value=third]");
        tab.sees("#answer", "13");
        tab.back();
        tab.seesValue("#source", TYPO);
    }

    @Test
    void backReturnsALinkedGameAtItsSecond() {
        openGame("#v=1&size=7&turns=3R&at=4");
        tab.sees("#now-second", "4 / 10");
        tab.click("#samples [value=second]");
        tab.sees("#answer", "21");

        tab.back();

        tab.sees("#now-second", "4 / 10");
    }

    @Test
    void aDraftAndItsUndoHistoryOutliveAReloadAndAVisitToTheApi() {
        tab.paste("#source", TYPO);
        tab.reload();
        tab.seesValue("#source", TYPO);
        tab.seesPart("#faults", "Line 5");

        tab.click(".masthead a");
        eventually(() -> tab.find(".opblock"));
        tab.back();
        tab.seesValue("#source", TYPO);

        tab.click("#undo");
        tab.seesValue("#source", FIRST_SAMPLE_TEXT);
    }

    @Test
    void notesThatJsonCannotHoldAreOneUndoAway() {
        tab.click("#format [value='10875']");
        tab.paste("#source", "Case 1\n3\n0\n");
        tab.sees("#answer", "4");

        tab.clickCell(2, 2);

        tab.seesPart("#notice", "no place for your notes");
        tab.click("#undo");
        tab.seesValue("#source", "Case 1\n3\n0\n");
        tab.seesValue("#format", "10875");
    }

    @Test
    void enterInTheTurnsSecondChoosesNoDirection() {
        tab.click("#by-hand summary");

        tab.fill("#turn-time", "3", Keys.ENTER);

        assertThat(tab.script("return document.activeElement.id")).isEqualTo("turn-right");
        assertThat(tab.value("#source")).isEqualTo(FIRST_SAMPLE_TEXT);
    }

    @Test
    void aRefusedEditLeavesWhatCanBeRedone() {
        pasteGame();
        tab.pressWithControl("z");
        tab.sees("#answer", "9");
        tab.click("#to-end");
        tab.clickCell(1, 1);
        tab.seesPart("#notice", "Nothing was changed");

        tab.click("#redo");

        tab.seesValue("#source", GAME);
    }

    @Test
    void spacePlaysAfterAClickAndPressesOnlyWhatTheKeyboardReached() {
        tab.click("#by-hand summary");
        tab.click("#apple-chips button");
        seesApples("2.5", "5.3");
        tab.hasFocusOn("#apple-chips button");

        tab.press(" ");
        seesSecond("9");
        assertThat(tab.value("#source")).startsWith("6\n2\n");

        tab.press(Keys.TAB, " ");
        seesApples("2.5");
    }

    @Test
    void undoingASampleReturnsToTheSecondAtWhichTheGameWasLeft() {
        tab.click("#next-meal");
        tab.click("#samples [value=second]");
        tab.sees("#now-second", "0 / 21");
        tab.click("#forward");

        tab.click("#undo");
        tab.sees("#now-second", "5 / 9");
        tab.click("#redo");
        tab.sees("#now-second", "1 / 21");
    }

    @Test
    void theBoardAndItsSecondOutliveAReloadWithATypo() {
        pasteGame();
        tab.click("#next-turn");
        tab.find("#source").sendKeys("5 X");

        tab.reload();

        tab.sees("#now-second", "3 / 10");
        tab.sees("#outdated", "Not the game in the text");
        tab.click("#restore");
        tab.seesValue("#source", GAME);
        tab.sees("#now-second", "3 / 10");
    }

    private void pasteGame() {
        tab.paste("#source", GAME);
        tab.sees("#answer", "10");
    }
}
