package snake.browser.game;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;

/** A second belongs to its game. The tests in src/test/js have the rules, and these tests follow them through the page. */
class KeepingTheSecondIT extends AbstractBrowserIT {
    private static final String SECOND_SAMPLE = "#v=1&size=10&apples=1.2,1.3,1.4,1.5&turns=8R,10R,11R,13L";

    @Test
    void undoingALinkThatWasLoadedAnewReturnsToTheSecondOfTheGameBeforeIt() {
        openGame(SECOND_SAMPLE + "&at=15");
        seesSecond("15");
        openGame("?anew#v=1&size=7&turns=3R&at=3");
        tab.sees("#now-second", "3 / 10");

        tab.click("#undo");

        tab.sees("#now-second", "15 / 21");
    }

    @Test
    void undoingAnEditThatCutTheGameShortReturnsToTheSecondBeforeIt() {
        openGame(SECOND_SAMPLE + "&at=18");
        tab.click("#by-hand summary");
        tab.fill("#turn-time", "2");
        tab.click("#turn-left");
        tab.sees("#now-second", "3 / 3");
        tab.click("#back");

        tab.click("#undo");

        tab.sees("#now-second", "18 / 21");
    }

    @Test
    void aPastedGameWithATypoOpensAtItsStartAfterAReloadAndAfterBack() {
        openGame(FIRST_SAMPLE + "&at=7");
        tab.paste("#source", "7 0 1 3 DD");
        tab.seesPart("#faults", "Line 1");
        tab.reload();
        tab.sees("#now-second", "7 / 9");
        tab.click("#samples [value=second]");
        tab.sees("#answer", "21");
        tab.back();
        tab.sees("#now-second", "7 / 9");

        tab.find("#source").sendKeys(Keys.END, Keys.BACK_SPACE);

        tab.sees("#now-second", "0 / 10");
    }
}
