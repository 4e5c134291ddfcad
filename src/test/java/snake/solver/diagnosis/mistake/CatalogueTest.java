package snake.solver.diagnosis.mistake;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snake.core.game.Game;
import snake.solver.diagnosis.solutions.MistakenPrograms;
import snake.solver.testcase.StandardSuite;

class CatalogueTest {
    @Test
    void everyMistakeHasAProgram() {
        assertThat(MistakenPrograms.ALL.stream()
                        .map(MistakenPrograms.Mistaken::id)
                        .distinct())
                .containsExactlyElementsOf(
                        Catalogue.MISTAKES.stream().map(Mistake::id).toList());
    }

    @Test
    void neverPairsOppositeMistakes() {
        assertThat(Hypothesis.PAIRS.stream().map(Hypothesis::mistakes))
                .contains(List.of("TURN_EARLY", "ONE_SECOND_EXTRA"))
                .doesNotContain(
                        List.of("TURN_EARLY", "TURN_LATE"),
                        List.of("WALL_TOO_NEAR", "WALL_TOO_FAR"),
                        List.of("LAST_SECOND_UNCOUNTED", "ONE_SECOND_EXTRA"));
    }

    @Test
    void everyMistakenGameEndsWithinItsBound() {
        List<Game> games = List.of(
                StandardSuite.named("longest-game").game(),
                StandardSuite.named("far-corners").game());
        for (Hypothesis pair : Hypothesis.PAIRS) {
            for (MistakenPlayer player : pair.variants()) {
                for (Game game : games) {
                    MistakenGame mistaken = player.start(game);
                    mistaken.answer();
                    assertThat(mistaken.secondsPlayed()).isLessThanOrEqualTo(101 * 102);
                }
            }
        }
    }
}
