package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;

class PhoneIT extends AbstractBrowserIT {
    @Test
    void aPhoneShowsEverythingWithoutScrollingSideways() {
        tab.resize(340, 700);
        openGame("#v=1&size=1000000000&turns=999999999R&at=1999999990");
        tab.click("#by-hand summary");

        assertThat(tab.script("const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
                .isEqualTo(0L);
        assertThat(tab.find("#board").getSize().getWidth()).isGreaterThan(270);
    }

    @ParameterizedTest
    @CsvSource({"360, en", "360, ko", "412, en", "412, ko"})
    void theButtonsStayPutWhileSteppingAndPlayIsTheWidest(int width, String language) {
        tab.resize(width, 800);
        tab.preferLanguages(language);
        openGame("");
        tab.click("#samples [value=winding]");
        tab.sees("#answer", "27");

        List<String> places = tab.strings("""
                return Array.from({ length: 28 }, () => {
                  document.getElementById('forward').click();
                  return JSON.stringify([...document.querySelectorAll('.transport button')]
                      .map((button) => button.getBoundingClientRect()));
                });
                """);

        seesSecond("27");
        assertThat(places).containsOnly(places.get(0));
        assertThat(widthOf("#play")).isGreaterThan(widthOf("#forward"));
    }

    @Test
    void theAnswerToAPasteAndTheResultOfExplainComeIntoSight() {
        tab.resize(360, 640);
        openGame("");

        tab.paste("#source", "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n");
        tab.sees("#answer", "4");
        tab.hasInSight("#answer");

        tab.script("document.getElementById('explain-printed').scrollIntoView({ block: 'end' })");
        tab.fill("#explain-printed", "5", Keys.ENTER);
        tab.seesPart("#explain-summary", "consistent with");
        tab.hasInSight("#explain-summary");
        tab.hasInSight("#explanations h3");
    }

    @Test
    void theSecondOnShowIsInSightWithTheBoardAndPlay() {
        tab.resize(390, 720);

        openGame(FIRST_SAMPLE + "&at=4");

        tab.sees("#clock", "Second 4 of 9");
        tab.hasInSight("#clock");
        tab.hasInSight("#play");
    }

    private int widthOf(String selector) {
        return tab.find(selector).getSize().getWidth();
    }
}
