package snake.browser.game;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;

public class LargeGameIT extends AbstractBrowserIT {
    /** A hundred apples, then laps of the largest contest board until the hundredth turn. */
    public static String longContestGame() {
        String apples =
                IntStream.rangeClosed(2, 100).mapToObj(col -> "1 " + col + "\n").collect(joining());
        String turns = IntStream.rangeClosed(1, 100)
                .mapToObj(side -> 99 * side + " D\n")
                .collect(joining());
        return "100\n100\n" + apples + "2 100\n100\n" + turns;
    }

    @Test
    void aLongContestGameScrubsWithoutAnotherRequest() {
        openGame("");
        tab.paste("#source", longContestGame());
        tab.sees("#answer", "10000");
        int requests = apiCalls();

        tab.actions()
                .clickAndHold(tab.find("#timeline"))
                .moveByOffset(-200, 0)
                .moveByOffset(640, 0)
                .release()
                .perform();

        seesSecond("10,000");
        tab.sees("#now-length", "101");
        assertThat(apiCalls()).isEqualTo(requests);
    }

    @Test
    void aGiantBoardFollowsTheHeadThroughWindowsOfTheTrace() {
        openGame("#v=1&size=1000000000&apples=1.500000000,1.500000003&turns=999999999R&at=500000001");

        tab.sees("#now-head", "(1, 500000002)");
        assertThat(cellsOf("tail")).containsExactly("1.500000001");
        assertThat(cellsOf("eaten")).containsExactly("1.500000000");
        assertThat(cellsOf("apple")).containsExactly("1.500000003");
        tab.sees(".ruler.col.current", "500000002");

        tab.press(Keys.END);
        tab.sees("#now-head", "(1000000000, 1000000000)");
        tab.sees("#now-eaten", "2 / 2");
    }

    @Test
    void anAppleEatenLongBeforeTheWindowIsGone() {
        openGame("#v=1&size=100000&apples=1.50000&turns=99999R,100000R&at=150000");

        tab.sees("#now-head", "(2, 50000)");
        assertThat(cellsOf("eaten")).containsExactly("1.50000");
    }

    @Test
    void playingCarriesOnPastTheEndOfAWindow() {
        openGame("#v=1&size=10400&at=10100");

        tab.click("#speed [value='1000']");
        tab.click("#play");

        seesSecond("10,400");
    }

    @Test
    void aBodyTooLongToDrawIsSaidToBeCut() {
        openGame("#v=1&size=1000000000&growth=ALWAYS&at=900000000");

        tab.sees("#now-length", "900,000,001");
        tab.seesPart("#body-cut", "Only the 10,000 cells");
        assertThat(cellsOf("tail")).isEmpty();
    }

    @Test
    void aContestBoardCanFollowTheHeadOnRequest() {
        openGame("#v=1&size=100&apples=100.100&at=0");
        assertThat(cellsOf("apple")).containsExactly("100.100");

        tab.press("f");

        eventually(() -> assertThat(cellsOf("apple")).isEmpty());
    }

    private int apiCalls() {
        return (int) tab.requests().stream().filter(it -> it.contains("/api/")).count();
    }
}
