package snake.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import snake.Samples;
import snake.core.engine.Engine;
import snake.core.engine.Outcome;
import snake.core.game.Game;

/** The longest contest game, from a valid game to its answer. */
@State(Scope.Benchmark)
public class ContestBenchmark {
    private final Game game = Samples.longest();

    @Setup
    public void checkThatBothAgree() {
        if (gridLoop() != engine().endTime()) {
            throw new IllegalStateException("The yardstick gives another answer");
        }
    }

    @Benchmark
    public Outcome engine() {
        return Engine.play(game).outcome();
    }

    @Benchmark
    public long gridLoop() {
        return GridLoop.endTime(game);
    }
}
