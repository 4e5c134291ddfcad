package snake.solver.diagnosis.condition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.core.engine.Cause;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.game.Cell;
import snake.core.game.Game;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

class GameProfileTest {
    @Test
    void agreesWithTheEngine() {
        for (TestCase testCase : Stream.concat(StandardSuite.cases().stream(), RandomCases.generate(500, 5).stream())
                .toList()) {
            GameProfile profile = GameProfile.of(testCase.game());
            PlayedGame played = Engine.play(testCase.game());
            List<Cell> body = new ArrayList<>();
            played.bodyAt(played.endTime()).forEach(body::add);

            assertThat(profile.get(Measure.SECONDS)).isEqualTo(played.endTime());
            assertThat(profile.get(Measure.LENGTH)).isEqualTo(body.size());
            assertThat(profile.has(Feature.HITS_BODY, Phase.ANY_TIME)).isEqualTo(played.cause() == Cause.BODY);
            assertThat(profile.has(Feature.HITS_TAIL, Phase.ANY_TIME))
                    .isEqualTo(body.get(body.size() - 1).equals(played.outcome().collision()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "every-turn,                      SECOND_TURN,                    ANY_TIME,         5",
        "left-turn,                       LEFT_FROM_SOUTH,                ANY_TIME,         5",
        "left-turn,                       RIGHT_FROM_SOUTH,               ANY_TIME,",
        "left-turn,                       LEFT_GIVEN,                     ANY_TIME,",
        "turn-just-in-time,               TURN_AT_WALL,                   ANY_TIME,         2",
        "turn-too-late,                   END_WHEN_TURN_IS_DUE,           BEFORE_LAST_TURN, 3",
        "meal-after-last-turn,            MEAL,                           AFTER_LAST_TURN,  3",
        "meal-after-last-turn,            MEAL,                           BEFORE_LAST_TURN,",
        "behind-the-tail,                 FOLLOWS_TAIL,                   ANY_TIME,         5",
        "start-cell-freed,                FOLLOWS_TAIL,                   ANY_TIME,",
        "apple-eaten-once,                REVISITS_APPLE_CELL,            ANY_TIME,         5",
        "behind-the-tail-after-last-turn, REVISITS_CELL_FREED_SINCE_TURN, AFTER_LAST_TURN,  7",
        "one-short-after-last-turn,       REVISITS_CELL_FREED_SINCE_TURN, AFTER_LAST_TURN,",
        "back-to-start,                   HITS_START_CELL,                AFTER_LAST_TURN,  4"
    })
    void findsTheFirstSecondOfAFeature(String name, Feature feature, Phase phase, Long second) {
        Game game = StandardSuite.cases().stream()
                .filter(testCase -> testCase.name().equals(name))
                .findFirst()
                .orElseThrow()
                .game();

        assertThat(Condition.of(new Fact.Occurrence(feature, phase, false)).firstSecondIn(game))
                .isEqualTo(second);
    }
}
