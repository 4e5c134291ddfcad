package snake.solver.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;
import static snake.solver.diagnosis.SuiteAttempts.attempt;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.core.game.Cell;
import snake.core.game.Game;
import snake.core.game.Heading;
import snake.solver.diagnosis.mistake.Hypothesis;
import snake.solver.diagnosis.mistake.MistakenPlayer;
import snake.solver.diagnosis.mistake.MistakenStep;
import snake.solver.testcase.Route;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

class DiagnoserTest {
    @Test
    void countsCrashesAmongTheFailedAndPrefersTheShortestWrongNumber() {
        Diagnosis diagnosis = Diagnoser.diagnose(List.of(
                attempt("smallest-board", null),
                attempt("full-board", 1L),
                attempt("back-to-start", 5L),
                attempt("east-wall", 5L)));

        assertThat(List.of(diagnosis.passed(), diagnosis.failed(), diagnosis.crashed()))
                .containsExactly(1, 3, 1);
        assertThat(diagnosis.counterexample()).isEqualTo(GradedAttempt.of(attempt("back-to-start", 5L)));
    }

    @ParameterizedTest
    @CsvSource({
        "back-to-start,         5,  START_CELL_UNMARKED,   4",
        "back-to-start,         5,  ONE_SECOND_EXTRA,",
        "south-wall,            3,  TURNS_SWAPPED,         3",
        "south-wall,            5,  TURN_EARLY,            2",
        "south-wall,            2,  STOPS_AT_LAST_TURN,    2",
        "south-wall,             ,  TURN_LIST_OVERRUN,     2",
        "east-wall,              ,  WALL_TOO_FAR,          5",
        "apple-eaten-once,      10, APPLE_STAYS,           5",
        "apples-on-the-edge,     ,  APPLES_OFF_BY_ONE,     0"
    })
    void findsTheSecondWhereTheGameGoesAstray(String name, Long answer, String id, Long second) {
        assertThat(Diagnoser.diagnose(List.of(attempt(name, answer))).explanations())
                .extracting(Explanation::mistakes, Explanation::firstWrongSecond)
                .contains(tuple(List.of(id), second));
    }

    @Test
    void showsTheMistakenSnakeFromThatSecondToItsEnd() {
        Explanation start = Diagnoser.diagnose(List.of(attempt("back-to-start", 5L)))
                .explanations()
                .get(0);
        List<Cell> body = List.of(new Cell(1, 1), new Cell(2, 1), new Cell(2, 2), new Cell(1, 2));

        assertThat(start.mistakes()).containsExactly("START_CELL_UNMARKED");
        assertThat(start.steps())
                .containsExactly(
                        new MistakenStep(4, Heading.NORTH, false, body),
                        new MistakenStep(5, Heading.NORTH, true, body));
    }

    @Test
    void showsAtMostThirtySecondsOfTheFirstFiveExplanations() {
        Game game = Route.on(100).walk(".L").game();
        List<Explanation> straightOn =
                Diagnoser.diagnose(List.of(new Attempt("", game, 100L))).explanations();
        List<Explanation> many =
                Diagnoser.diagnose(List.of(attempt("back-to-start", 2L))).explanations();

        assertThat(straightOn)
                .isNotEmpty()
                .allMatch(
                        each -> each.steps().size() == 30 && each.steps().get(0).time() == 2);
        assertThat(many.subList(0, 5)).allMatch(each -> !each.steps().isEmpty());
        assertThat(many.subList(5, many.size()))
                .isNotEmpty()
                .allMatch(each -> each.steps().isEmpty());
    }

    @Test
    void blamesNoRuleForACrashOnTheLongestGame() {
        Diagnosis diagnosis = Diagnoser.diagnose(List.of(attempt("longest-game", null)));

        assertThat(diagnosis.explanations()).isEmpty();
        assertThat(diagnosis.conditions()).isEmpty();
        assertThat(diagnosis.next()).isNotEmpty();
    }

    @Test
    void aRightAnswerRulesOutAMistakeThatWouldHaveChangedIt() {
        assertThat(Diagnoser.diagnose(List.of(attempt("back-to-start", 5L), attempt("east-wall", 5L)))
                        .explanations())
                .isNotEmpty()
                .extracting(Explanation::mistakes)
                .doesNotContain(List.of("ONE_SECOND_EXTRA"));
    }

    @Test
    void isConclusiveOnlyWithEveryGameOfTheSuiteHoweverItsTextIsLaidOut() {
        List<Attempt> onOneLine = StandardSuite.cases().stream()
                .map(testCase -> new Attempt(testCase.input().replace('\n', ' '), testCase.game(), testCase.endTime()))
                .toList();

        assertThat(Diagnoser.diagnose(onOneLine).conclusive()).isTrue();
        assertThat(Diagnoser.diagnose(onOneLine.subList(1, onOneLine.size())).conclusive())
                .isFalse();
    }

    @Test
    void blamesNoRuleForAProgramThatAlwaysCrashes() {
        assertThat(Diagnoser.diagnose(onSuite(testCase -> null)).explanations()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {Long.MIN_VALUE, -1, Long.MAX_VALUE})
    void explainsNoAnswerThatNoGameGives(long answer) {
        Diagnosis diagnosis = Diagnoser.diagnose(List.of(attempt("longest-game", answer)));

        assertThat(diagnosis.failed()).isOne();
        assertThat(diagnosis.explanations()).isEmpty();
    }

    @Test
    void explainsNothingWhenOneGameHasTwoAnswers() {
        assertThat(Diagnoser.diagnose(List.of(attempt("back-to-start", 5L), attempt("back-to-start", 4L)))
                        .explanations())
                .isEmpty();
    }

    @Test
    void saysSoWhenTheAllowanceOfWorkRunsOut() {
        GradedAttempt wrong = GradedAttempt.of(attempt("back-to-start", 5L));

        Diagnosis whole = Diagnoser.diagnose(List.of(wrong), MistakeSearch.ALLOWANCE);
        Diagnosis cut = Diagnoser.diagnose(List.of(wrong), 1);

        assertThat(whole.searchCutShort()).isFalse();
        assertThat(cut.searchCutShort()).isTrue();
        assertThat(cut.explanations()).containsExactly(whole.explanations().get(0));
    }

    @Test
    void namesEveryPairThatPrintsNumbersOrElseWhatGivesTheSameAnswers() {
        int named = 0;
        int pairs = 0;
        for (Hypothesis pair : Hypothesis.PAIRS) {
            MistakenPlayer player = pair.variants().get(pair.variants().size() - 1);
            if (!player.mayGiveNoAnswer()) {
                List<GradedAttempt> attempts = onSuite(testCase -> player.answerTo(testCase.game())).stream()
                        .map(GradedAttempt::of)
                        .toList();
                List<List<String>> matches = new MistakeSearch(attempts, MistakeSearch.ALLOWANCE)
                        .matches().stream().map(MistakenPlayer::mistakes).toList();

                assertThat(matches).as("%s", pair.mistakes()).isNotEmpty();
                pairs++;
                named += matches.equals(List.of(pair.mistakes())) ? 1 : 0;
            }
        }
        // The others hide each other, as no apple matters to a snake that never turns.
        assertThat(named).isGreaterThan(pairs * 2 / 3);
    }

    @Test
    void refusesAGameBeyondTheContestsLimits() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Attempt("", Route.on(101).lateTurn(1).game(), 1L));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Attempt("", Route.on(5).game(), 1L));
    }

    private static List<Attempt> onSuite(Function<TestCase, Long> answer) {
        return StandardSuite.cases().stream()
                .map(testCase -> new Attempt(testCase.input(), testCase.game(), answer.apply(testCase)))
                .toList();
    }
}
