package snake.browser.program;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.ProgramPanel.JAVASCRIPT_WHOSE_APPLES_STAY;
import static snake.browser.support.ProgramPanel.PYTHON_WHOSE_APPLES_STAY;
import static snake.browser.support.ProgramPanel.RIGHT_C;
import static snake.browser.support.ProgramPanel.RIGHT_JAVASCRIPT;
import static snake.browser.support.ProgramPanel.RIGHT_PYTHON;
import static snake.browser.support.Tab.eventually;

import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.PrefixProxy;
import snake.browser.support.ProgramPanel;
import snake.browser.support.Programs;
import snake.core.engine.Shape;
import snake.core.format.text.ContestText;

/** From pasted code to what the page shows. Most tests use JavaScript, whose runtime starts soonest. */
class CheckMyProgramIT extends AbstractBrowserIT {
    private ProgramPanel panel;

    @BeforeAll
    static void requireRuntimes() {
        Programs.requireRuntimes("CheckMyProgramIT");
    }

    @BeforeEach
    void open() {
        panel = new ProgramPanel(tab);
        openGame("");
    }

    @Test
    void aWrongPythonProgramIsDiagnosedAndMendedAndIsNeverSent() throws IOException {
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            tab.open(proxy.address());
            tab.paste("#program", PYTHON_WHOSE_APPLES_STAY + "import sys; print('secret', time, file=sys.stderr)");
            eventually(() -> assertThat(tab.find("#program-support").getText()).containsPattern("Python.*\\d MB"));
            panel.watch("#program-activity");

            tab.press(Keys.ESCAPE);
            tab.hasFocusOn("#program .ace_scroller");
            tab.click("#program-check");

            panel.seesVerdict("FAILED");
            assertThat(String.join("|", panel.watchedStates()))
                    .containsPattern("Downloading Python…\\s[\\d.]+ / [\\d.]+ MB")
                    .containsPattern("test cases…\\s\\d+ / \\d+")
                    .contains("Looking for a smaller input");
            tab.seesPart("#finding", "Your program printed", "apple stays");
            tab.seesValue("#source", tab.value("#program-counterexample"));
            assertThat(cellsOf("parting")).hasSize(1);
            String printed = tab.find("#program-streams pre").getText();
            tab.seesPart("#program-smallest", "Your answer: " + printed);
            tab.seesPart("#program-streams", "secret " + printed);

            tab.paste("#program", RIGHT_PYTHON);
            tab.seesPart("#program-outdated", "The code has changed");
            tab.seesPart("#finding", "Before your change");
            tab.pressWithControl(Keys.ENTER);

            panel.seesVerdict("PASSED: all 3");
            tab.doesNotSee("#finding");
            tab.doesNotSee("#program-known");
            assertThat(proxy.traffic()).noneMatch(request -> request.contains("secret") || request.contains("deque"));
            assertThat(tab.address()).doesNotContain("deque");
        }
    }

    @Test
    void aLongProgramWithTabsIsMendedInViewOfItsVerdict() {
        String marksItsHead = "\ttaken.add((row, col))\n";
        String source = "# A note.\n".repeat(55) + RIGHT_PYTHON.replace("    ", "\t");
        String wrong = source.replace(marksItsHead, "");
        tab.resize(1280, 800);
        tab.paste("#program", wrong);
        tab.click("#program-check");

        panel.seesVerdict("FAILED");
        tab.hasInSight("#finding");
        tab.hasInSight("#program");
        tab.hasInSight("#program-verdict");
        assertThat((Long) tab.script("const it = ace.edit('program').renderer;"
                        + "return it.getLastFullyVisibleRow() - it.getFirstFullyVisibleRow() + 1"))
                .isGreaterThanOrEqualTo(20);
        assertThat((Long) tab.script("const it = ace.edit('program').renderer;"
                        + "return Math.floor((it.$size.scrollerWidth - 2 * it.$padding) / it.characterWidth)"))
                .isGreaterThanOrEqualTo(80);

        long line = source.substring(0, source.indexOf(marksItsHead)).lines().count() + 1;
        tab.script("const it = ace.edit('program'); it.gotoLine(arguments[0], 0); it.focus()", line);
        tab.press(Keys.ENTER, Keys.ARROW_UP, Keys.TAB, marksItsHead.strip());
        tab.seesValue("#program", source);
        tab.pressWithControl(Keys.ENTER);
        panel.seesVerdict("PASSED");
    }

    @Test
    void theNextCheckTriesTheLastFailingInputFirstEvenAfterAReload() {
        panel.check(JAVASCRIPT_WHOSE_APPLES_STAY);
        panel.seesVerdict("FAILED");
        String failing = tab.value("#program-counterexample");
        tab.reload();
        // The verdict that the reload brings back would otherwise pass for the next one.
        panel.enter("");
        tab.sees("#program-verdict", "");
        panel.watch("#program-counterexample");

        panel.check(JAVASCRIPT_WHOSE_APPLES_STAY);
        panel.seesVerdict("FAILED");

        assertThat(panel.watchedStates()).containsExactly(failing);
    }

    @Test
    void onAPhoneTheResultComesIntoSightFollowsTheLanguageAndScrollsALongLineInItsBox() {
        tab.resize(390, 720);

        panel.check(JAVASCRIPT_WHOSE_APPLES_STAY + "console.error('[0, 0], '.repeat(500));");

        panel.seesVerdict("FAILED");
        tab.hasInSight("#finding");
        tab.hasInSight("#clock");
        tab.click("button[lang=ko]");
        tab.seesPart("#program-verdict", "실패");
        tab.seesPart("#program-findings h3", "사과");
        tab.seesPart("#finding-cause", "사과");
        assertThat(tab.script("const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
                .isEqualTo(0L);
        assertThat(tab.script("""
                        const boxes = [...document.querySelectorAll('#program-streams pre')];
                        return boxes.some((box) => box.scrollWidth > box.clientWidth);
                        """)).isEqualTo(true);
    }

    @Test
    void errorsMarkTheirLineAndStayText() {
        String broken = RIGHT_JAVASCRIPT.replace("time++;", "time++ +;");
        panel.check(broken);
        panel.seesVerdict("does not compile");
        tab.seesPart("#program-faults", "SyntaxError");
        panel.seesMarkedLine(broken, "time++");

        String throwing = RIGHT_JAVASCRIPT.replace(
                "time++;", "if (++time === 7) { console.log('<img src=x>'); throw new Error('<b>bold'); }");
        panel.check(throwing);
        panel.seesVerdict("Crash on");
        tab.seesPart("#program-faults", "<b>bold");
        tab.seesPart("#program-streams", "<img src=x>");
        panel.seesMarkedLine(throwing, "if (++time");
        assertThat(tab.script("return document.querySelector('main img, main b')"))
                .isNull();

        panel.enter("\n" + throwing);
        eventually(() -> assertThat(tab.script("return document.querySelector('#program .faulty')"))
                .isNull());
    }

    @Test
    void aReadPastAnArrayInCIsAFailureOnItsLine() {
        String source = RIGHT_C.replace("int apple[101][101]", "int apple[101][100]");

        panel.check(source);

        panel.seesVerdict("Undefined behaviour");
        tab.seesPart("#program-faults", "100");
        assertThat(tab.find("main").getText()).doesNotContain("no answer");
    }

    @Test
    void aHangShowsAsSoonAsItIsFoundAndCanBeStopped() {
        panel.check(RIGHT_JAVASCRIPT.replace("const body", "while (appleCount > 0);\nconst body"));
        tab.seesPart("#program-verdict", "Still running after 5 s");

        tab.click("#program-stop");

        panel.seesVerdict("The search was stopped");
        tab.hasFocusOn("#program-check");
        tab.seesPart("#finding", "gave no answer");
        panel.check(RIGHT_JAVASCRIPT);
        panel.seesVerdict("PASSED");
    }

    @Test
    void aHangAtEveryWallIsCalledOneAndItsCountsAgree() {
        panel.check(RIGHT_JAVASCRIPT.replace(
                "console.log(time)", "while (row < 1 || col < 1 || row > n || col > n); console.log(time)"));

        panel.seesVerdict("Still running");
        tab.seesPart("#program-findings", "Your program hangs when the head hits a wall");
        tab.seesPart(
                "#program-verdict", "FAILED: 3 of 4 cases", "stopped 3 times", "remaining cases (79)", "on 3 cases");
    }

    @Test
    void aPassOffersTheCheckerForTheLimitsAndNamesASlowCase() {
        panel.check(RIGHT_JAVASCRIPT + "for (const end = Date.now() + 2000; time === 9615 && Date.now() < end; );");

        panel.seesVerdict("PASSED");
        tab.seesPart("#program-notes", "not a judge's", "The case late-bite was unusually slow");
        tab.seesPart("#check-line", " solution.js");
    }

    @Test
    void aLimitOfTheBrowserIsNamedAsOurs() {
        panel.check("require('crypto');\n" + RIGHT_JAVASCRIPT);

        panel.seesVerdict("The browser could not run your program");
        tab.seesPart("#program-notes", "That is a limit of the page");
        tab.seesPart("#program-faults", "crypto");
        tab.seesPart("#check-line", " solution.js");
        tab.doesNotSee("#program-known");
    }

    @Test
    void extraOutputIsToldFromAWrongGame() {
        panel.check(RIGHT_JAVASCRIPT.replace("log(time)", "log('answer:', time)"));

        panel.seesVerdict("the answers are right");
        tab.seesPart("#program-streams", "answer: ");
        tab.seesValue("#source", FIRST_SAMPLE_TEXT);
    }

    @Test
    void aProgramIsRunOnTheGameInTheText() {
        panel.enter(RIGHT_JAVASCRIPT.replace("log(time)", "log(Math.min(time, 9)); console.error('head', row, col)"));
        tab.click("#program-run");
        tab.sees("#run-verdict", "PASSED: the answer is 9.");
        tab.seesPart("#run-streams", "head 7 4");

        tab.click("button[lang=ko]");
        tab.seesPart("#run-verdict", "통과");
        tab.click("button[lang=en]");

        tab.click("#samples [value=second]");
        tab.sees("#run-verdict", "");
        tab.click("#program-run");
        tab.seesPart("#run-verdict", "FAILED", "Right answer: 21", "Your answer: 9");
        tab.sees("#finding", "Your program printed 9.");

        tab.paste("#source", "101 0 1 200 D");
        tab.click("#program-run");
        tab.seesPart("#run-verdict", "outside the contest's limits");

        tab.paste("#source", ContestText.of(Shape.SPIRAL.game(1_000, Shape.GIANT)));
        tab.click("#program-run");
        tab.seesPart("#run-verdict", "too long to run here", "--case");
    }

    @Test
    void aCheckThatTheServiceFailsSaysSoAndCanBeRepeated() throws IOException {
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            tab.open(proxy.address());
            tab.sees("#answer", "9");
            proxy.refuseNextPosts(1, 502);

            panel.check(JAVASCRIPT_WHOSE_APPLES_STAY);
            panel.seesVerdict("cut short", "status 502");

            tab.click("#program-check");
            tab.seesPart("#finding", "apple stays");
        }
    }
}
