package snake.browser.program;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.PrefixProxy;
import snake.browser.support.Programs;
import snake.solver.diagnosis.solutions.Source;

/** "Your program", up to the point at which a runtime is needed. */
class ProgramFieldIT extends AbstractBrowserIT {
    private static final String PYTHON = "# 뱀\nn = int(input())\nprint(n)\n";

    @Test
    void theFieldIsInSightOnArrivalAndOneTapAwayOnAPhone() {
        tab.resize(1280, 720);
        openGame("");
        tab.hasInSight("#program");
        tab.hasInSight("#program-check");
        assertThat(tab.find("#program .ace_scroller").getAccessibleName()).startsWith("Your program");

        tab.resize(390, 720);
        tab.hasInSight("#to-finder");
        tab.click("#to-finder");

        tab.hasFocusOn("#program textarea");
        tab.hasInSight("#program");
        tab.hasInSight("#program-check");
    }

    @Test
    void theCodeAndItsLanguageOutliveAReloadAndEachTabKeepsItsOwn() {
        openGame("");
        tab.paste("#program", PYTHON);
        tab.sees("#program-detected", "Python (detected)");
        tab.click("#program-language [value=cpp]");

        tab.inSecondTab(home(), () -> {
            tab.seesValue("#program", PYTHON);
            tab.paste("#program", "console.log(9)");
        });
        tab.reload();

        tab.seesValue("#program", PYTHON);
        tab.seesValue("#program-language", "cpp");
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

    @Test
    void theFootLeadsToTheLicencesOfWhatThePageLoads() {
        Programs.requireRuntimes("ProgramFieldIT");
        openGame("");

        Object notices =
                tab.script("return fetch(document.querySelector('footer a').href).then(reply => reply.text())");

        assertThat((String) notices)
                .contains(
                        "Ajax.org",
                        "Apache License",
                        "picocli",
                        "Mozilla Public License Version 2.0",
                        "PYTHON SOFTWARE FOUNDATION LICENSE",
                        "Clang",
                        "Fabrice Bellard");
    }

    @Test
    void aDroppedFileReplacesTheCodeAndCanBeUndone(@TempDir Path folder) throws IOException {
        openGame("");
        tab.paste("#program", "mine");

        drop(Files.writeString(folder.resolve("뱀.py"), PYTHON.replace("\n", "\r\n"), UTF_16));
        tab.seesValue("#program", PYTHON);
        tab.sees("#program-detected", "Python (detected)");

        tab.reload();
        tab.click("#program-put-back");
        tab.seesValue("#program", "mine");
    }

    @Test
    void aFileThatIsNoSourceLeavesTheCodeAlone(@TempDir Path folder) throws IOException {
        openGame("");
        tab.paste("#program", "mine");

        for (Path file : List.of(
                Files.write(folder.resolve("a.out"), new byte[] {127, 'E', 'L', 'F', 0}),
                Files.writeString(folder.resolve("huge.py"), "#".repeat(600_000)))) {
            tab.find("#program-file").sendKeys(file.toString());
            tab.seesPart("#notice", file.getFileName() + " was not opened");
        }

        assertThat(tab.value("#program")).isEqualTo("mine");
    }

    @Test
    void whatKeepsACheckFromStartingIsSaidAndGetsTheFocus() {
        openGame("");
        tab.click("#program-check");
        tab.seesPart("#program-support", "Paste your program first");
        tab.hasFocusOn("#program textarea");

        tab.paste("#program", "hello");
        tab.click("#program-check");
        tab.seesPart("#program-support", "Choose it in the menu");
        tab.hasFocusOn("#program-language");
    }

    @Test
    void javaGetsItsCheckLineAndTheSearchByHand() {
        openGame("");

        tab.paste("#program", Source.GRID.text());

        tab.seesPart("#program-support", "cannot run Java");
        tab.seesPart("#check-line", "java -jar snake-checker.jar check --page-url " + home(), ".java");
        tab.click("#finder-start");
        tab.seesValue("#finder-input", FIRST_SAMPLE_TEXT);
    }

    @Test
    void aServerWithoutRuntimesSaysSoAndOffersTheOtherWays() throws IOException {
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            proxy.replace("runtimes/runtimes.json", "{}");
            tab.open(proxy.address());
            tab.seesPart("#program-support", "Python, C, C++, JavaScript");

            tab.paste("#program", PYTHON);
            tab.click("#program-check");

            tab.seesPart("#program-support", "This server cannot run");
            tab.seesPart("#check-line", "snake-checker.jar", " solution.py");
            tab.sees("#program-verdict", "");
        }
    }

    private void drop(Path file) {
        Point spot = tab.middleOf("#program");
        Map<String, Object> data =
                Map.of("items", List.of(), "files", List.of(file.toString()), "dragOperationsMask", 1);
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            tab.devTools("Input.dispatchDragEvent", Map.of("type", type, "x", spot.x, "y", spot.y, "data", data));
        }
    }
}
