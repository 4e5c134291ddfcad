package snake.solver.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;
import static snake.solver.judge.Programs.OUT_OF_TIME;
import static snake.solver.judge.Programs.RIGHT;
import static snake.solver.judge.Programs.TIME_LIMIT;
import static snake.solver.judge.Programs.prints;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.Program;
import snake.core.engine.Engine;
import snake.core.format.text.TextGame;
import snake.core.game.Game;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.run.CheckSettings;
import snake.solver.judge.run.RunEnding;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

/** A hang must cost a student the cases that it hits, and no others. */
class MarksOfAHangTest {

    private static final int CASES = StandardSuite.cases().size();

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("the smallest boards", game -> game.boardSize() <= 2),
                fault("all the boards that come first", game -> game.boardSize() <= 8),
                fault("every wall", game -> Engine.play(game).cause().name().equals("WALL")),
                fault("every game with an apple", game -> !game.apples().isEmpty()));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aHangCostsTheSameAsAWrongNumber(Predicate<String> fails) {
        Execution outOfMemory = new Execution(RunEnding.OUT_OF_MEMORY, 0, "", "");
        Execution endless = new Execution(RunEnding.TOO_MUCH_OUTPUT, 0, "", "");

        for (Execution failure : List.of(prints(0), OUT_OF_TIME, outOfMemory, endless)) {
            Verdict verdict = Programs.judge(input -> fails.test(input) ? failure : prints(RIGHT.answer(input)));

            assertThat(verdict.passed()).isEqualTo(casesWithout(fails));
            assertThat(verdict.skipped()).isZero();
        }
    }

    static Stream<Arguments> slowGames() {
        return Stream.of(
                fault("every game", game -> true),
                fault("large boards", game -> game.boardSize() > 20),
                fault("games of some length", game -> Engine.play(game).endTime() > 15));
    }

    @ParameterizedTest
    @MethodSource("slowGames")
    void aProgramThatHangsSomewhereMayStillBeSlowElsewhere(Predicate<String> isSlow) {
        Predicate<String> hangs = input -> gameOf(input).boardSize() <= 3;
        Program program = (input, limit) -> hangs.test(input) || (isSlow.test(input) && !limit.equals(TIME_LIMIT))
                ? OUT_OF_TIME
                : prints(RIGHT.answer(input));

        assertThat(Programs.judge(program, 1).passed()).isEqualTo(casesWithout(hangs));
    }

    @Test
    void aProgramThatHangsEverywhereIsGivenUpAndItsRowSaysSo() {
        Verdict verdict = Programs.judge(input -> OUT_OF_TIME);

        assertThat(verdict.failed()).isEqualTo(16);
        assertThat(VerdictReport.of(verdict, Locale.ENGLISH).summary().remark())
                .isEqualTo("given up after it was stopped on 16 cases, so the other %d were not judged", CASES - 16);
        assertThat(verdict.runs().stream().map(run -> run.plan().timeLimit()).reduce(Duration.ZERO, Duration::plus))
                .isLessThan(TIME_LIMIT.multipliedBy(10));
    }

    @Test
    void aProgramThatHangsAfterItsAnswerHasAllItsRightAnswers() {
        Verdict verdict =
                Programs.judge(input -> new Execution(RunEnding.OUT_OF_TIME, 0, RIGHT.answer(input) + "", ""));

        assertThat(verdict.passed()).isZero();
        assertThat(VerdictReport.of(verdict, Locale.ENGLISH).summary().rightAnswers())
                .isEqualTo(CASES);
    }

    @Test
    void thePageGivesUpAfterThreeHangsAndGeneratedCasesAfterAHundred() {
        assertThat(hangingAtWalls(CheckSettings.Runner.BROWSER).diagnosis().failed())
                .isEqualTo(3);
        assertThat(hangingAtWalls(CheckSettings.Runner.SOURCE).diagnosis().failed())
                .isEqualTo(100);
    }

    private static VerdictReport hangingAtWalls(CheckSettings.Runner runner) {
        List<TestCase> cases = Stream.concat(StandardSuite.cases().stream(), RandomCases.generate(300, 0).stream())
                .toList();
        Program program = (input, limit) ->
                Engine.play(gameOf(input)).cause().name().equals("WALL") ? OUT_OF_TIME : prints(RIGHT.answer(input));
        CheckSettings settings = new CheckSettings(runner, cases, false, Programs.LIMITS, false);
        return Programs.check("", program, settings, Locale.ENGLISH).report();
    }

    private static Arguments fault(String name, Predicate<Game> hits) {
        Predicate<String> onInput = input -> input.isBlank() || hits.test(gameOf(input));
        return argumentSet(name, onInput);
    }

    private static long casesWithout(Predicate<String> fault) {
        return StandardSuite.cases().stream()
                .map(TestCase::input)
                .filter(fault.negate())
                .count();
    }

    private static Game gameOf(String input) {
        return TextGame.readContestInput(input);
    }
}
