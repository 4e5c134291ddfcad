package snake.browser.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.ProgramPanel;
import snake.browser.support.Tab;

/** Typing and pasting in the editor of "Your program". */
class CodeEditorIT extends AbstractBrowserIT {
    @AfterEach
    void putTheTouchScreenAway() {
        setTouchScreen(false);
    }

    @Test
    void typingKeepsTheIndentationAndHasItsOwnUndo() {
        openGame("");
        tab.paste("#source", "7 0 1 3 D");
        tab.paste("#program", "n = int(input())\n");
        tab.seesPart("#program .ace_function", "int");

        tab.press("if n:", Keys.ENTER, "a", Keys.ENTER, Keys.TAB, "b");
        tab.seesValue("#program", "n = int(input())\nif n:\n    a\n        b");
        tab.pressWithControl("z");
        assertThat(tab.value("#program")).doesNotContain("b");
        assertThat(tab.value("#source")).isEqualTo("7 0 1 3 D");
    }

    @Test
    void theKeyboardLeavesTheEditorInBothDirections() {
        openGame("");
        tab.click("#program");
        // Ace takes the focus once more, just after a click.
        tab.hasFocusOn("#program textarea");

        tab.press(Keys.ESCAPE, Keys.TAB);
        tab.hasFocusOn("#program-check");
        for (String stop : List.of("#program .ace_scroller", "#program .ace_gutter", "#program-open")) {
            tab.pressWithShift(Keys.TAB);
            tab.hasFocusOn(stop);
        }
        assertThat(tab.value("#program")).isEmpty();
    }

    @Test
    void koreanIsTypedSyllableBySyllable() {
        openGame("");
        tab.paste("#program", "# ");

        for (List<String> stages : List.of(List.of("ㅂ", "배", "뱀"), List.of("ㄲ", "꼬"))) {
            stages.forEach(stage -> tab.devTools(
                    "Input.imeSetComposition", Map.of("text", stage, "selectionStart", 1, "selectionEnd", 1)));
            tab.devTools("Input.insertText", Map.of("text", stages.get(stages.size() - 1)));
        }

        tab.seesValue("#program", "# 뱀꼬");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\t", "  ", "   "})
    void enterAndTabIndentAsTheProgramDoesAndTheNextProgramStartsAfresh(String indent) {
        String program = ProgramPanel.RIGHT_PYTHON.replace("    ", indent);
        openGame("");
        tab.paste("#program", program);
        tab.seesPart("#program .ace_function", "int");

        tab.press("if n:", Keys.ENTER, "a", Keys.ENTER, Keys.TAB, "b");
        tab.seesValue("#program", program + "if n:\n" + indent + "a\n" + indent + indent + "b");

        tab.paste("#program", "print(9)\n");
        tab.press(Keys.TAB);
        tab.seesValue("#program", "print(9)\n    ");
    }

    @Test
    void aFunctionThatIsIndentedInItsOwnWayStaysSo() {
        String program = ProgramPanel.RIGHT_PYTHON.replace("    ", "\t") + "def rotate(d):\n    if d:";
        openGame("");
        tab.paste("#program", program);
        tab.seesPart("#program .ace_function", "int");

        tab.press(Keys.ENTER, "pass");

        tab.seesValue("#program", program + "\n        pass");
    }

    @Test
    void aTouchScreenPastesWithoutTheClipboardsPermission() {
        setTouchScreen(true);
        tab.resize(390, 720);
        openGame("");
        tab.script("navigator.clipboard.readText = () => Promise.reject(new DOMException('', 'NotAllowedError'))");
        tab.click("#to-finder");
        tab.hasInSight("#program-paste");

        tab.paste("#program-paste", "print(8)\n");
        tab.paste("#program-paste", "\nif n:\n\ta\n");
        tab.paste("#program-paste", "x");
        tab.seesValue("#program", "\nif n:\n\ta\n");
        tab.seesValue("#program-paste", "");
        tab.seesPart("#program-replaced", "The pasted text has replaced your code");

        for (String selector : List.of("#program", "[action=more]", "[action=paste]")) {
            tap(selector);
        }
        tab.hasFocusOn("#program-paste");
    }

    private void tap(String selector) {
        Tab.eventually(() -> assertThat(tab.find(selector).isDisplayed()).isTrue());
        Point spot = tab.middleOf(selector);
        List<Object> fingers = List.of(Map.of("x", spot.x, "y", spot.y));
        tab.devTools("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", fingers));
        tab.devTools("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    private void setTouchScreen(boolean enabled) {
        tab.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", enabled));
    }
}
