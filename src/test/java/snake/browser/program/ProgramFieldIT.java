package snake.browser.program;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
    void aFileInAnotherEncodingIsToldSoButUtf8MayHoldAnyCharacter(@TempDir Path folder) throws IOException {
        openGame("");
        tab.paste("#program", "mine");

        drop(Files.writeString(folder.resolve("old.py"), PYTHON, Charset.forName("MS949")));
        tab.seesPart("#notice", "old.py was not opened", "not in UTF-8", "Save it as UTF-8, or paste");
        assertThat(tab.value("#program")).isEqualTo("mine");

        drop(Files.writeString(folder.resolve("new.py"), "# \uFFFD\n" + PYTHON));
        tab.seesValue("#program", "# \uFFFD\n" + PYTHON);
        tab.doesNotSee("#notice");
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
        for (String type : List.of("dragEnter", "drop")) {
            tab.devTools("Input.dispatchDragEvent", Map.of("type", type, "x", spot.x, "y", spot.y, "data", data));
        }
    }
}
