package snake.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import snake.core.engine.Engine;
import snake.core.engine.Outcome;
import snake.core.engine.Shape;
import snake.core.game.Game;

/** Each hard shape at two sizes. */
@State(Scope.Benchmark)
public class ScalingBenchmark {
    @Param
    public Shape shape;

    @Param({"10000", "100000"})
    public int size;

    private Game game;

    @Setup
    public void drawGame() {
        game = shape.game(size, Shape.GIANT);
    }

    @Benchmark
    public Outcome play() {
        return Engine.play(game).outcome();
    }
}
