package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;

class LanguageIT extends AbstractBrowserIT {
    private static final String HANGUL = "[가-힣]";

    @Test
    void theSwitchTranslatesWhatIsOnShowAndIsRemembered() {
        openGame(INTO_THE_TAIL + "&at=2");
        tab.fill("#explain-printed", "5", Keys.ENTER);
        tab.seesPart("#explanations", "Show second 4");

        tab.click("button[lang=ko]");

        tab.sees("#ending", "4초에 머리가 1행 1열의 꼬리에 부딪혔습니다. 꼬리는 아직 움직이기 전이었습니다.");
        eventually(() -> assertThat(tab.find("#explanations h3").getText()).containsPattern(HANGUL));
        eventually(() -> assertThat(tab.find("#finding-cause").getText()).containsPattern(HANGUL));
        tab.click("button[lang=en]");
        tab.paste("#source", "6 1 7 7 0");
        tab.seesPart("#faults", "Line 1");
        tab.click("button[lang=ko]");
        eventually(() -> assertThat(tab.find(".line-note").getText()).containsPattern(HANGUL));
        tab.reload();
        tab.sees("h1", "뱀 시뮬레이터");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ko"})
    void everyLabelAndControlHasWords(String language) {
        tab.preferLanguages(language);

        openGame("");

        assertThat(tab.find("html").getDomAttribute("lang")).isEqualTo(language);
        assertThat(tab.strings("""
                const nameOf = (it) => it.ariaLabel ?? (it.labels?.[0] ?? it).textContent;
                return [...document.querySelectorAll('[data-text], [data-label], a, button, input, select, textarea')]
                    .filter((it) => ['', 'undefined'].includes(nameOf(it).trim()))
                    .map((it) => it.outerHTML);
                """)).isEmpty();
    }
}
