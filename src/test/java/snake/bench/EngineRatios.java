package snake.bench;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import snake.core.engine.Shape;

/** Runs the JMH benchmarks and prints the ratios of docs/figures.md. */
public final class EngineRatios {
    private final Map<String, Double> microseconds = new HashMap<>();

    private EngineRatios(Collection<RunResult> results) {
        for (RunResult result : results) {
            BenchmarkParams params = result.getParams();
            String method =
                    params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
            String name = method.equals("play") ? params.getParam("shape") + params.getParam("size") : method;
            microseconds.put(name, result.getPrimaryResult().getScore());
        }
    }

    public static void main(String[] args) throws RunnerException {
        EngineRatios ratios = new EngineRatios(new Runner(new OptionsBuilder()
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .forks(2)
                        .jvmArgs("-Xms256m", "-Xmx256m")
                        .warmupIterations(3)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(4)
                        .measurementTime(TimeValue.seconds(1))
                        .shouldFailOnError(true)
                        .build())
                .run());
        System.out.println();
        ratios.print("grid loop / engine, longest contest game", "gridLoop", "engine");
        for (Shape shape : Shape.values()) {
            ratios.print("100,000 / 10,000, " + shape, shape + "100000", shape + "10000");
        }
        ratios.print("ten steps from the middle / end time", "tenSteps", "endTime");
    }

    private void print(String measure, String above, String below) {
        double top = microseconds.get(above);
        double bottom = microseconds.get(below);
        System.out.printf("%-44s %6.2f  (%.1f us / %.1f us)%n", measure, top / bottom, top, bottom);
    }
}
