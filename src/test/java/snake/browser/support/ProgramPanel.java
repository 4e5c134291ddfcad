package snake.browser.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import org.springframework.core.io.ClassPathResource;

/** "Your program", as a solver uses it. */
public record ProgramPanel(Tab tab) {
    public static final String RIGHT_PYTHON = solution("snake.py");
    public static final String RIGHT_JAVASCRIPT = solution("snake.js");
    public static final String RIGHT_C = solution("snake.c");
    /** Passes the three samples. */
    public static final String PYTHON_WHOSE_APPLES_STAY = RIGHT_PYTHON.replace("apples.remove((row, col))", "pass");

    public static final String JAVASCRIPT_WHOSE_APPLES_STAY = RIGHT_JAVASCRIPT.replace("apples.delete", "apples.has");

    /** A first compile takes long on a busy machine. */
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    public void enter(String source) {
        tab.script("ace.edit('program').setValue(arguments[0], -1)", source);
    }

    public void check(String source) {
        enter(source);
        tab.click("#program-check");
    }

    public void seesVerdict(String... parts) {
        eventually(PATIENCE, () -> {
            assertThat(tab.find("#program-verdict").getText()).contains(parts);
            assertThat(tab.find("#program-stop").isDisplayed())
                    .as("still running")
                    .isFalse();
        });
    }

    public void seesMarkedLine(String source, String code) {
        long line = source.substring(0, source.indexOf(code) + 1).lines().count();
        tab.sees("#program .ace_gutter-cell.faulty", String.valueOf(line));
        tab.hasInSight("#program .ace_gutter-cell.faulty");
    }

    /** Starts noting each state of an element, of which some are too brief to be waited for. */
    public void watch(String selector) {
        tab.script("""
                const [element, states] = [arguments[0], (window.states = [])];
                new MutationObserver(() => element.checkVisibility() && states.push(element.value ?? element.innerText))
                    .observe(document.getElementById('finder'), { subtree: true, childList: true, attributes: true });
                """, tab.find(selector));
    }

    public List<String> watchedStates() {
        return tab.strings("return [...new Set(states)]");
    }

    private static String solution(String name) {
        try {
            return new ClassPathResource("solutions/" + name).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
