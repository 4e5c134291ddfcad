package snake.browser.game;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;
import snake.core.format.link.ReplayLink;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Growth;
import snake.core.game.Turn;

class LinkIT extends AbstractBrowserIT {
    /** People keep links for ever. Never change these; add to them when there is a new version. */
    @Test
    void versionOneLinksOpenTheSameViewAsEver() {
        openGame("#v=1&size=6&apples=3.4,2.5&turns=3R,15L&at=4");
        tab.sees("#now-second", "4 / 9");
        assertThat(cellsOf("head")).containsExactly("2.4");
        assertThat(cellsOf("apple")).containsExactly("3.4", "2.5");

        openGame("#v=1&size=6&apples=3.4,2.5&turns=3R,15L&start=2.3&growth=ALWAYS&at=4");
        tab.sees("#now-second", "4 / 8");
        assertThat(cellsOf("head")).containsExactly("3.6");
        assertThat(cellsOf("tail")).containsExactly("2.3");

        openGame("#v=1&size=2&at=0");
        tab.sees("#now-second", "0 / 2");

        openGame("#v=1&size=5&turns=1R%2C2L&at=999");
        tab.sees("#now-second", "6 / 6");
    }

    @Test
    void thePageReadsAndWritesWhatTheCheckCommandPrints() {
        Game game = new Game(
                9,
                List.of(new Cell(3, 4), new Cell(2, 5)),
                List.of(new Turn(3, Direction.RIGHT), new Turn(15, Direction.LEFT)),
                new Cell(2, 3),
                Growth.ALWAYS);
        tab.open(ReplayLink.of(home(), game, 2));
        seesSecond("2");

        tab.press(Keys.ARROW_RIGHT);

        eventually(() -> assertThat(tab.address()).isEqualTo(ReplayLink.of(home(), game, 3)));
        tab.reload();
        seesSecond("3");
    }

    @Test
    void aDamagedLinkSaysWhereAndShowsASample() {
        openGame("#v=1&size=%3Cb%3E6&at=0");

        tab.seesPart("#notice", "This link is damaged at “size=<b>6”");
        tab.sees("#answer", "9");
    }

    @Test
    void aLinkThatMayBeCutShortOpensWithAWarning() {
        openGame("#v=1&size=7&turns=3R");

        tab.sees("#answer", "10");
        tab.seesPart("#notice", "cut short");
    }

    @Test
    void aLinkToAnInvalidGameShowsItsFault() {
        tab.open(home() + "#v=1&size=6&apples=9.9&at=0");

        tab.seesPart("#faults", "Line 3", "9");
    }

    @Test
    void aLinkKeepsFollowingTheHead() {
        openGame("#v=1&size=100&apples=100.100&at=0");
        tab.click("#follow");
        String link = "#v=1&size=100&apples=100.100&follow=1&at=0";
        eventually(() -> assertThat(tab.address()).endsWith(link));

        tab.open("about:blank");
        openGame(link);

        assertThat(tab.find("#follow").isSelected()).isTrue();
        assertThat(cellsOf("apple")).isEmpty();
    }

    @Test
    void theAddressKeepsUpWithPlayback() {
        openGame("#v=1&size=10000&at=0");

        tab.click("#speed [value='30']");
        tab.click("#play");

        eventually(() -> assertThat(tab.address()).matches(".*&at=[1-9]\\d*"));
        assertThat(tab.find("#play").getAccessibleName()).startsWith("Pause");
    }
}
