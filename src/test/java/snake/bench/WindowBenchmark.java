package snake.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.engine.Shape;
import snake.core.game.Game;

/** A game of 5·10^13 seconds: its end time alone, and with ten steps from its middle. */
@State(Scope.Benchmark)
public class WindowBenchmark {
    private final Game game = Shape.SPIRAL.game(100_000, Shape.GIANT);

    @Benchmark
    public long endTime() {
        return Engine.play(game).endTime();
    }

    @Benchmark
    public void tenSteps(Blackhole steps) {
        PlayedGame played = Engine.play(game);
        for (int i = 0; i < 10; i++) {
            steps.consume(played.stepAt(played.endTime() / 2 + i));
        }
    }
}
