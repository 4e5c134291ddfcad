package snake.solver.diagnosis;

import static java.util.Locale.ENGLISH;
import static java.util.Locale.KOREAN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.solver.diagnosis.report.LikelyMistakeReport;
import snake.solver.diagnosis.solutions.MistakenPrograms;
import snake.solver.diagnosis.solutions.Solution;
import snake.solver.diagnosis.solutions.Source;
import snake.solver.diagnosis.solutions.UncataloguedPrograms;

class SecondBugTest {
    private static final Source TURNS_EARLY_AND_WRONGLY_FROM_WEST =
            UncataloguedPrograms.WRONG_LEFT_FROM_WEST.with("== time", "== time + 1");

    @Test
    void callsTheMistakeLikelyAndGivesConditionsOnlyForWhatIsLeft() {
        Diagnosis diagnosis = TURNS_EARLY_AND_WRONGLY_FROM_WEST.compile().diagnose();
        DiagnosisReport reply = DiagnosisReport.of(diagnosis, ENGLISH);
        LikelyMistakeReport likely = reply.likelyMistake();

        assertThat(reply.explanations()).isEmpty();
        assertThat(reply.conditions()).isNull();
        assertThat(likely.explanation().mistakes())
                .singleElement()
                .matches(mistake -> mistake.id().equals("TURN_EARLY"));
        assertThat(likely.explanation().heading()).contains("likely", " " + likely.explained() + " ");
        assertThat(likely.explained() + likely.unexplained()).isEqualTo(reply.failed());
        assertThat(likely.otherBug()).contains("another bug", " " + likely.unexplained() + " ");
        assertThat(likely.conditions().stream().map(condition -> condition.text()))
                .singleElement()
                .asString()
                .startsWith(
                        "Apart from that mistake, your program fails when the snake turns left (L) while heading west");

        LikelyMistakeReport korean = DiagnosisReport.of(diagnosis, KOREAN).likelyMistake();
        assertThat(List.of(
                        korean.explanation().heading(),
                        korean.otherBug(),
                        korean.conditions().get(0).text()))
                .allMatch(text -> text.matches("[^a-z]+"));
    }

    @Test
    void takesNoPartOfAMistakeForTheWhole() {
        Solution onlyRightTurnsEarly = Source.GRID
                .with("== time", "== time + (side[next] == 1 ? 1 : 0)")
                .compile();

        assertThat(onlyRightTurnsEarly.diagnose().likelyMistake()).isNull();
    }

    @Test
    void namesAMistakeBesideAReadPastTheListOfTurns() {
        Diagnosis diagnosis = MistakenPrograms.UNMARKED_START
                .with("when = new int[100]", "when = new int[turns]")
                .with("next < turns && ", "")
                .compile()
                .diagnose();

        assertThat(diagnosis.explanations())
                .extracting(Explanation::mistakes)
                .containsExactly(List.of("START_CELL_UNMARKED"));
    }
}
