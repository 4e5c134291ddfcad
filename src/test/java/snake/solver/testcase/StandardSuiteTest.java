package snake.solver.testcase;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import snake.core.engine.Cause;
import snake.core.engine.Engine;
import snake.core.engine.Outcome;
import snake.core.engine.PlayedGame;
import snake.core.game.Cell;
import snake.core.game.Game;
import snake.solver.diagnosis.condition.Feature;
import snake.solver.diagnosis.condition.Phase;

class StandardSuiteTest {
    @Test
    void hasAtMostEightyThreeDistinctCasesWithTheSmallestFirst() {
        List<TestCase> cases = StandardSuite.cases();

        assertThat(cases).hasSizeLessThanOrEqualTo(83);
        assertThat(cases)
                .extracting(TestCase::name)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[a-z0-9-]+"));
        assertThat(cases).extracting(TestCase::game).doesNotHaveDuplicates();
        assertThat(cases.stream().map(testCase -> testCase.input().length()).toList())
                .isSorted();
    }

    @ParameterizedTest
    @CsvSource({
        // name, end time, cause, row, column, length
        "east-wall,           5,     WALL, 1,  6,   1",
        "south-wall,          6,     WALL, 5,  3,   1",
        "west-wall,           6,     WALL, 2,  0,   1",
        "north-wall,          2,     WALL, 0,  2,   1",
        "back-to-start,       4,     BODY, 1,  1,   4",
        "back-to-start-later, 6,     BODY, 1,  1,   6",
        "tail-still-there,    5,     BODY, 1,  2,   4",
        "behind-the-tail,     9,     WALL, 2,  5,   3",
        "full-board,          9,     BODY, 3,  2,   9",
        "longest-snake,       204,   BODY, 1,  3,   101",
        "longest-game,        10000, WALL, 1,  101, 101",
        "uneaten-apples,      10000, WALL, 1,  101, 1",
        "left-laps,           9754,  WALL, 0,  100, 101",
        "late-bite,           9615,  BODY, 2,  11,  101",
        "half-the-board,      5100,  WALL, 51, 101, 101",
        "sample-1,            9,     WALL, 7,  4,   2",
        "sample-2,            21,    WALL, 1,  0,   5",
        "sample-3,            13,    BODY, 1,  8,   6"
    })
    void aCaseEndsAsItsPurposeSays(String name, long endTime, Cause cause, int row, int col, int length) {
        assertThat(Engine.play(StandardSuite.named(name).game()).outcome())
                .isEqualTo(new Outcome(endTime, cause, new Cell(row, col), length, length - 1));
    }

    @ParameterizedTest
    @FieldSource("snake.solver.testcase.RuleCoverage#RULES")
    void hasEachRuleBeforeTheLastTurnAndAfterIt(Feature rule) {
        assertThat(RuleCoverage.phasesOf(rule, StandardSuite.cases())).containsExactly(Phase.values());
    }

    @Test
    void theHeavyCasesHaveAllTheApplesAndTurnsThatTheContestAllows() {
        assertThat(HeavyCases.all())
                .extracting(TestCase::game)
                .isNotEmpty()
                .allMatch(game -> game.isContestGame() && game.appleCount() == 100 && game.turnCount() == 100);
    }

    @Test
    void oneCaseMakesBothTurnsFromEveryHeading() {
        PlayedGame played = Engine.play(StandardSuite.named("every-turn").game());

        assertThat(LongStream.range(0, played.endTime())
                        .mapToObj(played::stepAt)
                        .filter(step -> Objects.nonNull(step.turn()))
                        .map(step -> step.heading() + " " + step.turn())
                        .collect(toSet()))
                .hasSize(8);
    }

    @Test
    void theHundredthAppleAndTheHundredthTurnChangeTheAnswer() {
        Game apples = StandardSuite.named("hundredth-apple").game();
        Game turns = StandardSuite.named("hundredth-turn").game();

        assertThat(List.of(apples.appleCount(), turns.turnCount())).containsOnly(100);
        assertThat(endTime(Game.of(apples.boardSize(), apples.apples().subList(0, 99), apples.turns())))
                .isNotEqualTo(endTime(apples));
        assertThat(endTime(
                        Game.of(turns.boardSize(), turns.apples(), turns.turns().subList(0, 99))))
                .isNotEqualTo(endTime(turns));
    }

    @Test
    void eachFarCornerOfTheLargestBoardChangesTheAnswer() {
        Game game = StandardSuite.named("far-corners").game();

        assertThat(game.apples()).containsExactly(new Cell(1, 100), new Cell(100, 100), new Cell(100, 1));
        for (Cell lost : game.apples()) {
            List<Cell> others =
                    game.apples().stream().filter(apple -> !apple.equals(lost)).toList();
            assertThat(endTime(Game.of(100, others, game.turns()))).isNotEqualTo(endTime(game));
        }
    }

    private static long endTime(Game game) {
        return Engine.play(game).endTime();
    }
}
