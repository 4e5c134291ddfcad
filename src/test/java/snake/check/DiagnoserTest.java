package snake.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static snake.check.Suite.attempt;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.game.Game;

class DiagnoserTest {
    /** Under these, apples and the tail seldom or never change an answer. */
    private static final List<String> HIDE_OTHERS = List.of("NEVER_HITS_ITSELF", "TAIL_NEVER_MOVES", "TIMES_RELATIVE");
    /** These never enter the start cell while it counts as body. */
    private static final List<List<String>> HIDDEN_START = List.of(
            List.of("START_CELL_UNMARKED", "TAIL_MOVES_FIRST"), List.of("START_CELL_UNMARKED", "APPLES_OFF_BY_ONE"));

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
                .contains(new Explanation(List.of(id), second));
    }

    @Test
    void aRightAnswerRulesOutAMistakeThatWouldHaveChangedIt() {
        Explanation extraSecond = new Explanation(List.of("ONE_SECOND_EXTRA"), null);

        assertThat(Diagnoser.diagnose(List.of(attempt("back-to-start", 5L), attempt("east-wall", 5L)))
                        .explanations())
                .isNotEmpty()
                .doesNotContain(extraSecond);
    }

    @Test
    void isConclusiveOnlyWithEveryGameOfTheSuiteHoweverItsTextIsLaidOut() {
        List<Attempt> onOneLine = StandardSuite.cases().stream()
                .map(testCase -> new Attempt(testCase.input().replace('\n', ' '), testCase.game(), 1L))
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

        Diagnosis whole = Diagnoser.diagnose(List.of(wrong), wrong);
        Diagnosis cut = Diagnoser.diagnose(List.of(wrong), wrong, 1);

        assertThat(whole.searchCutShort()).isFalse();
        assertThat(cut.searchCutShort()).isTrue();
        assertThat(cut.explanations()).containsExactly(whole.explanations().get(0));
    }

    @Test
    void neverPairsOppositeMistakes() {
        assertThat(Suspect.PAIRS.stream().map(Suspect::mistakes))
                .contains(List.of("TURN_EARLY", "ONE_SECOND_EXTRA"))
                .doesNotContain(
                        List.of("TURN_EARLY", "TURN_LATE"),
                        List.of("WALL_TOO_NEAR", "WALL_TOO_FAR"),
                        List.of("LAST_SECOND_UNCOUNTED", "ONE_SECOND_EXTRA"));
    }

    @Test
    void namesEveryPairThatPrintsNumbersOrElseTheHalfThatHidesTheOther() {
        for (Suspect pair : Suspect.PAIRS) {
            for (Rules rules : pair.variants()) {
                if (rules.mayGiveNoAnswer()) {
                    continue;
                }
                List<Attempt> attempts = onSuite(testCase -> new MistakenGame(testCase.game(), rules).answer());
                List<List<String>> named = Diagnoser.diagnose(attempts).explanations().stream()
                        .map(Explanation::mistakes)
                        .toList();

                assertThat(named).as("%s", pair.mistakes()).anyMatch(pair.mistakes()::containsAll);
                if (Collections.disjoint(pair.mistakes(), HIDE_OTHERS) && !HIDDEN_START.contains(pair.mistakes())) {
                    assertThat(named).containsExactly(pair.mistakes());
                }
            }
        }
    }

    @Test
    void everyMistakenGameEndsWithinItsBound() {
        List<Game> games = List.of(
                Suite.named("longest-game").game(), Suite.named("far-corners").game());
        for (Suspect pair : Suspect.PAIRS) {
            for (Rules rules : pair.variants()) {
                for (Game game : games) {
                    MistakenGame mistaken = new MistakenGame(game, rules);
                    mistaken.answer();
                    assertThat(mistaken.secondsPlayed()).isLessThanOrEqualTo(101 * 102);
                }
            }
        }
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
