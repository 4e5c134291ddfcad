package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.ProgramPanel.PYTHON_WHOSE_APPLES_STAY;
import static snake.browser.ProgramPanel.RIGHT_C;
import static snake.browser.ProgramPanel.RIGHT_JAVASCRIPT;
import static snake.browser.ProgramPanel.RIGHT_PYTHON;
import static snake.browser.Tab.eventually;

import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** From pasted code to what the page shows. Most tests use JavaScript, whose runtime starts soonest. */
class CheckMyProgramIT extends AbstractBrowserIT {
    private static final String APPLES_STAY = RIGHT_JAVASCRIPT.replace("apples.delete", "apples.has");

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

            tab.press(Keys.TAB, Keys.ENTER);

            panel.seesVerdict("Your program fails");
            assertThat(String.join("|", panel.watchedStates()))
                    .containsPattern("Downloading Python…\\s[\\d.]+ / [\\d.]+ MB")
                    .containsPattern("standard games…\\s\\d+ / \\d+")
                    .contains("Looking for a smaller input");
            tab.seesPart("#finding", "Your program printed", "apple stays");
            tab.seesValue("#source", tab.value("#program-counterexample"));
            assertThat(cellsOf("mistaken-cell")).hasSize(1);
            String printed = tab.find("#program-streams pre").getText();
            tab.seesPart("#program-smallest", "printed " + printed);
            tab.seesPart("#program-streams", "secret " + printed);

            tab.paste("#program", RIGHT_PYTHON);
            tab.seesPart("#program-outdated", "The code has changed");
            tab.seesPart("#finding", "Before your change");
            tab.pressWithControl(Keys.ENTER);

            panel.seesVerdict("No bug was found in 3");
            tab.doesNotSee("#finding");
            tab.doesNotSee("#program-known");
            assertThat(proxy.traffic()).noneMatch(request -> request.contains("secret") || request.contains("deque"));
            assertThat(tab.address()).doesNotContain("deque");
        }
    }

    @Test
    void theNextCheckTriesTheLastFailingInputFirstEvenAfterAReload() {
        panel.check(APPLES_STAY);
        panel.seesVerdict("Your program fails");
        String failing = tab.value("#program-counterexample");
        tab.reload();
        panel.watch("#program-counterexample");

        panel.check(RIGHT_JAVASCRIPT.replace("log(time)", "log(time + 1)"));

        panel.seesVerdict("Your program fails");
        assertThat(mistakes()).containsExactly("ONE_SECOND_EXTRA");
        assertThat(panel.watchedStates()).hasSizeGreaterThan(1).startsWith(failing);
    }

    @Test
    void onAPhoneTheResultComesIntoSightAndFollowsTheLanguage() {
        tab.resize(390, 720);

        panel.check(APPLES_STAY);

        panel.seesVerdict("Your program fails");
        tab.hasInSight("#finding");
        tab.hasInSight("#clock");
        tab.click("button[lang=ko]");
        tab.sees("#program-verdict", "반례를 찾았습니다.");
        tab.seesPart("#program-findings h3", "사과");
        tab.seesPart("#finding-cause", "사과");
        assertThat(tab.script("const page = document.documentElement; return page.scrollWidth - page.clientWidth"))
                .isEqualTo(0L);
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
        panel.seesVerdict("It crashed");
        tab.seesPart("#program-faults", "<b>bold");
        tab.seesPart("#program-streams", "<img src=x>");
        panel.seesMarkedLine(throwing, "if (++time");
        assertThat(tab.script("return document.querySelector('main img, main b')"))
                .isNull();

        panel.enter("\n" + throwing);
        assertThat(tab.script("return document.querySelector('#program-lines .faulty')"))
                .isNull();
    }

    @Test
    void aReadPastAnArrayInCIsAFailureOnItsLine() {
        String source = RIGHT_C.replace("int apple[101][101]", "int apple[101][100]");

        panel.check(source);

        panel.seesVerdict("undefined behaviour");
        tab.seesPart("#program-lines .faulty .line-note", "100");
        assertThat(tab.find("main").getText()).doesNotContain("no answer");
    }

    @Test
    void aHangShowsAsSoonAsItIsFoundAndCanBeStopped() {
        panel.check(RIGHT_JAVASCRIPT.replace("const body", "while (appleCount > 0);\nconst body"));
        tab.seesPart("#program-verdict", "still running after 5 seconds");

        tab.click("#program-stop");

        panel.seesVerdict("The search was stopped");
        tab.hasFocusOn("#program-check");
        tab.seesPart("#finding", "gave no answer");
        panel.check(RIGHT_JAVASCRIPT);
        panel.seesVerdict("No bug was found");
    }

    @Test
    void aLimitOfTheBrowserIsNamedAsOurs() {
        panel.check("require('crypto');\n" + RIGHT_JAVASCRIPT);

        panel.seesVerdict("The browser could not run your program");
        tab.seesPart("#program-limit", "crypto", "no fault of your program");
        tab.seesPart("#check-line", "check solution.js");
        tab.doesNotSee("#program-known");
    }

    @Test
    void extraOutputIsToldFromAWrongGame() {
        panel.check(RIGHT_JAVASCRIPT.replace("log(time)", "log('answer:', time)"));

        panel.seesVerdict("The answers are right");
        tab.seesPart("#program-streams", "answer: ");
        tab.seesValue("#source", FIRST_SAMPLE_TEXT);
    }

    @Test
    void aProgramIsRunOnTheGameInTheText() {
        panel.enter(RIGHT_JAVASCRIPT.replace("log(time)", "log(Math.min(time, 9)); console.error('head', row, col)"));
        tab.click("#program-run");
        tab.sees("#run-verdict", "On this game your program printed 9, which is right.");
        tab.seesPart("#run-streams", "head 7 4");

        tab.click("#samples [value=second]");
        tab.sees("#run-verdict", "");
        tab.click("#program-run");
        tab.sees("#run-verdict", "On this game your program printed 9, and the right answer is 21.");
        tab.sees("#finding", "Your program printed 9.");

        tab.paste("#source", "101 0 1 200 D");
        tab.click("#program-run");
        tab.seesPart("#run-verdict", "outside the contest's limits");
    }

    @Test
    void aCheckThatTheServiceFailsSaysSoAndCanBeRepeated() throws IOException {
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            tab.open(proxy.address());
            tab.sees("#answer", "9");
            proxy.refuseNextPosts(1, 502);

            panel.check(APPLES_STAY);
            panel.seesVerdict("Your program fails", "cut short", "status 502");

            tab.click("#program-check");
            tab.seesPart("#finding", "apple stays");
        }
    }
}
