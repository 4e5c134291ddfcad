package snake.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.browser.support.Tab.eventually;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.PrefixProxy;
import snake.browser.support.Solver;
import snake.solver.diagnosis.solutions.Solution;
import snake.solver.diagnosis.solutions.Source;
import snake.solver.diagnosis.solutions.UncataloguedPrograms;

class BugFinderIT extends AbstractBrowserIT {
    private Solver solver;

    @BeforeEach
    void start() {
        solver = new Solver(tab);
        openGame("");
        tab.click("#finder-start");
    }

    @Test
    void aProgramThatPassesTheSamplesEndsWithItsMistakeAboveItsSmallestFailure() {
        solver.answerUntil(Solver.APPLES_STAY.compile(), () -> mistakes().contains("APPLE_STAYS"));
        tab.seesPart("#finder-progress", "Step 2 of 2");
        tab.seesPart("#finder-summary", "consistent with");
        tab.hasInSight("#finder-lead");
        String smallest = tab.value("#finder-counterexample");
        tab.click("#finder-copy-failure");
        eventually(() -> assertThat(tab.clipboard()).isEqualTo(smallest));

        tab.click("#finder-stop");

        tab.seesValue("#source", smallest);
        tab.seesPart(
                "#finding",
                "Your program printed",
                tab.find("#finder-findings h3").getText());
        tab.hasInSight("#finding");
        assertThat(cellsOf("parting")).hasSize(1);
        tab.reload();
        tab.seesPart("#finding", "Your program printed");
        tab.click("#finder-resume");
        tab.seesPart("#finder-prompt", "Run your program");
    }

    @Test
    void aLikelyMistakeIsNamedWithTheOtherBugBesideIt() {
        answerToTheEnd(UncataloguedPrograms.WRONG_LEFT_FROM_WEST
                .with("== time", "== time + 1")
                .compile());

        tab.seesPart("#finder-summary", "likely has this mistake");
        assertThat(mistakes()).containsExactly("TURN_EARLY");
        tab.seesPart("#finder-findings", "another bug too", "while heading west");
        tab.seesPart("#finding", "Likely, beside another bug");
    }

    @Test
    void theCaseThatTellsMostIsGivenWithItsPurpose() {
        answerToTheEnd(Source.SETS
                .with("a * 1000 + b", "Integer.parseInt(\"\" + a + b)")
                .with("apples.remove(cell)", "apples.remove(Integer.parseInt(\"\" + row + col))")
                .compile());

        tab.seesPart("#finder-findings .telling-case", "(1,11) and (11,1)");
    }

    @Test
    void theInputIsCopiedAndTheSearchOutlivesAReload() {
        tab.click("#finder-copy");
        eventually(() -> assertThat(tab.clipboard()).isEqualTo(FIRST_SAMPLE_TEXT));
        tab.press("9", Keys.ENTER);
        tab.seesPart("#finder-progress", "1 right, 0 wrong");
        String second = solver.offer();

        tab.reload();

        tab.seesPart("#finder-prompt", "input 2");
        assertThat(solver.offer()).isEqualTo(second).isNotEqualTo(FIRST_SAMPLE_TEXT);
    }

    @Test
    void anAnswerGivenInAnotherTabIsKept() {
        tab.fill("#finder-printed", "9", Keys.ENTER);
        tab.seesPart("#finder-prompt", "input 2");

        tab.inSecondTab(home(), () -> {
            tab.seesPart("#finder-progress", "1 right, 0 wrong");
            tab.click("#finder-crashed");
            tab.seesPart("#finder-progress", "1 right, 1 wrong");
        });

        tab.seesPart("#finder-progress", "1 right, 1 wrong");
        tab.click("#finder-crashed");
        tab.seesPart("#finder-progress", "1 right, 2 wrong");
    }

    @Test
    void aMistypedAnswerIsCorrected() {
        tab.fill("#finder-printed", "8", Keys.ENTER);
        tab.seesPart("#finder-progress", "0 right, 1 wrong");
        tab.click("#finder-answers summary");

        tab.click("#finder-answer-list button");
        tab.seesValue("#finder-input", FIRST_SAMPLE_TEXT);
        tab.fill("#finder-printed", "9", Keys.ENTER);

        tab.seesPart("#finder-progress", "1 right, 0 wrong");
        assertThat(mistakes()).isEmpty();
    }

    @Test
    void aDoubleClickReportsOneCrash() {
        tab.doubleClick("#finder-crashed", () -> tab.seesPart("#finder-smallest", "gave no answer"));

        tab.seesPart("#finder-progress", "0 right, 1 wrong");
        tab.seesPart("#finder-prompt", "input 2");
    }

    @ParameterizedTest
    @ValueSource(ints = {390, 1280})
    void theControlsKeepTheirPlaceWhileThePageWaits(int width) throws IOException {
        tab.resize(width, 720);
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            tab.open(proxy.address());
            tab.sees("#answer", "9");
            tab.click("#finder-start");
            tab.fill("#finder-printed", "9", Keys.ENTER);
            tab.seesPart("#finder-progress", "1 right");
            List<Point> places = placesOfControls();
            proxy.holdPosts();

            tab.doubleClick("#finder-crashed", () -> tab.seesPart("#finder-progress", "Waiting"));
            assertThat(placesOfControls()).isEqualTo(places);
            proxy.releasePosts();

            tab.seesPart("#finder-progress", "1 right, 1 wrong");
            assertThat(placesOfControls()).isEqualTo(places);
        }
    }

    @Test
    void typedAnswersOutliveAReload() {
        tab.fill("#finder-printed", "12");
        tab.fill("#explain-printed", "34");

        tab.reload();

        tab.seesValue("#finder-printed", "12");
        tab.seesValue("#explain-printed", "34");
    }

    @Test
    void anAnswerIsKeptWhenTheServiceFails() throws IOException {
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            tab.open(proxy.address());
            tab.sees("#answer", "9");
            tab.click("#finder-start");
            proxy.refuseNextPosts(1, 502);
            tab.fill("#finder-printed", "9", Keys.ENTER);
            tab.seesPart("#finder-progress", "status 502");

            tab.hasFocusOn("#finder-retry");
            tab.press(Keys.ENTER);

            tab.seesPart("#finder-progress", "1 right");
        }
    }

    @Test
    void anExplainedAnswerLeadsOnToTheSearch() {
        tab.fill("#explain-printed", "8", Keys.ENTER);

        tab.click("#explain-further");

        tab.seesPart("#finder-progress", "0 right, 1 wrong");
        tab.hasInSight("#finder-printed");
    }

    private List<Point> placesOfControls() {
        return Stream.of("#finder-printed", "#finder-crashed", "#finder-stop", "#finder-restart")
                .map(tab::middleOf)
                .toList();
    }

    /** A whole search is too long to type, so all but its last answers are left in storage, as by an earlier visit. */
    private void answerToTheEnd(Solution program) {
        String ask = "return (await (await import('./js/api.js')).diagnose(arguments[0])).next";
        List<Map<String, Object>> attempts = new ArrayList<>();
        for (List<String> next = List.of(FIRST_SAMPLE_TEXT); !next.isEmpty(); next = tab.strings(ask, attempts)) {
            for (String input : next) {
                Map<String, Object> attempt = new HashMap<>(Map.of("input", input));
                attempt.put("answer", program.answer(input));
                attempts.add(attempt);
            }
        }
        List<Map<String, Object>> earlier = attempts;
        do {
            earlier = earlier.subList(0, earlier.size() - 1);
        } while (tab.strings(ask, earlier).isEmpty());
        tab.script(
                "localStorage['snake-simulator.search'] = JSON.stringify({ stage: 'asking', attempts: arguments[0] })",
                earlier);
        tab.reload();
        solver.answerUntil(program, () -> tab.find("#finder-progress").getText().contains("Done"));
    }
}
