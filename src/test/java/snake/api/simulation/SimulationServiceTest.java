package snake.api.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.core.engine.Cause;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Turn;
import snake.core.game.fault.TraceTooLargeException;
import snake.web.config.SnakeProperties;
import snake.web.problem.Problem;
import snake.web.problem.ProblemException;
import snake.web.reply.ServicePath;

class SimulationServiceTest {
    private static final Game GAME = Game.of(6, List.of(new Cell(1, 2)), List.of(new Turn(3, Direction.RIGHT)));

    @Test
    void givesTheOutcomeAlone() {
        assertThat(service(1).simulate(GAME, SimulationOptions.OUTCOME_ONLY))
                .isEqualTo(new SimulationResponse(9, Cause.WALL, new Collision(7, 4), 2, 1, null, null, null, null, 0));
    }

    @Test
    void tracesTheSecondsAskedFor() {
        assertThat(service(100).simulate(GAME, tracing(8, 99, true)).trace())
                .extracting(TraceStep::line)
                .containsExactly("8 6 4 SOUTH 2 MOVE", "9 6 4 SOUTH 2 CRASH");
    }

    /** A step counts one cell, and its body one in second 0 and two after. */
    @ParameterizedTest
    @CsvSource({"8, 0, true, 2", "7, 0, true, 1", "8, 3, true, 4", "8, 0, false, 7", "2, 1, true,"})
    void aTraceThatIsTooLargeSaysTheLastSecondThatFits(long maxCells, long from, boolean withBodies, Long maxTo) {
        assertThatThrownBy(() -> service(maxCells).simulate(GAME, tracing(from, 99, withBodies)))
                .isInstanceOfSatisfying(TraceTooLargeException.class, refusal -> {
                    Problem problem = new Problem(new ProblemException(refusal), Locale.ENGLISH, ServicePath.ROOT);
                    assertThat(problem.getEndTime()).isEqualTo(9);
                    assertThat(problem.getMaxTo()).isEqualTo(maxTo);
                    assertThat(problem.getDetail().contains("body=false")).isEqualTo(withBodies);
                });
    }

    private static SimulationOptions tracing(long from, long to, boolean withBodies) {
        return new SimulationOptions(new TimeWindow(from, to), withBodies, false, false);
    }

    private static SimulationService service(long maxTraceCells) {
        var settings = new SnakeProperties(null, null, maxTraceCells, 1, 1, null, null, null, null, null, List.of());
        return new SimulationService(settings, new SimpleMeterRegistry());
    }
}
