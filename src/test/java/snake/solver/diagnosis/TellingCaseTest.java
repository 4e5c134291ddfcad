package snake.solver.diagnosis;

import static java.util.Locale.ENGLISH;
import static java.util.Locale.KOREAN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.solver.diagnosis.solutions.Source;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

class TellingCaseTest {
    private static final Source JOINED_DIGITS = Source.SETS
            .with("a * 1000 + b", "Integer.parseInt(\"\" + a + b)")
            .with("apples.remove(cell)", "apples.remove(Integer.parseInt(\"\" + row + col))");

    @Test
    void applesKeyedByJoinedDigitsAreToldSoAndTheTailIsNotBlamed() {
        Diagnosis diagnosis = JOINED_DIGITS.compile().diagnose();
        DiagnosisReport reply = DiagnosisReport.of(diagnosis, ENGLISH);

        assertThat(reply.tellingCase().text())
                .isEqualTo("Your program fails the standard case like-digits, which tests this:"
                        + " Cells such as (1,11) and (11,1) differ, although their digits read alike.");
        assertThat(reply.conditions().stream().map(condition -> condition.text()))
                .singleElement()
                .asString()
                .contains("the same digits as an apple's cell")
                .doesNotContain("tail");
        assertThat(DiagnosisReport.of(diagnosis, KOREAN).tellingCase().text()).contains("like-digits", "서로 다른 칸");
    }

    @Test
    void theTailIsNotBlamedWhereTheBodyIsKeyedSoToo() {
        Diagnosis diagnosis = JOINED_DIGITS
                .with("cell = row * 1000 + col", "cell = Integer.parseInt(\"\" + row + col)")
                .with("addLast(row * 1000 + col)", "addLast(11)")
                .compile()
                .diagnose();

        assertThat(DiagnosisReport.of(diagnosis, ENGLISH).conditions())
                .isNotEmpty()
                .allMatch(condition -> condition.text().contains("the same digits"));
    }

    @Test
    void isTheMostBasicOfAFewFailedCases() {
        assertThat(tellingCase(1L, "turns-after-the-end", "south-wall-before-last-turn"))
                .isEqualTo(StandardSuite.named("south-wall-before-last-turn"));
    }

    @Test
    void isNoneOfManyFailedCasesNorAWindingGame() {
        assertThat(tellingCase(1L, "east-wall", "west-wall", "left-turn", "full-board"))
                .isNull();
        assertThat(tellingCase(1L, "tangle-1")).isNull();
    }

    @Test
    void waitsUntilItIsCertainThatFewFail() {
        assertThat(TellingCase.among(List.of(GradedAttempt.of(SuiteAttempts.attempt("like-digits", 1L)))))
                .isNull();
    }

    @Test
    void speaksOfTheStackOnlyForACrash() {
        assertThat(tellingCase(null, "longest-game")).isEqualTo(StandardSuite.named("longest-game"));
        assertThat(tellingCase(1L, "longest-game")).isNull();
    }

    private static TestCase tellingCase(Long wrongAnswer, String... failed) {
        return TellingCase.among(StandardSuite.cases().stream()
                .map(each -> SuiteAttempts.attempt(
                        each.name(),
                        List.of(failed).contains(each.name()) ? wrongAnswer : Long.valueOf(each.endTime())))
                .map(GradedAttempt::of)
                .toList());
    }
}
