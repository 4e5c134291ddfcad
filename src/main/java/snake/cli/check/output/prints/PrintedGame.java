package snake.cli.check.output.prints;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.RunWithOutput;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.solver.judge.run.Symptom;

/** Holds the lines that one print statement wrote in one run, together with the right game. */
record PrintedGame(PrintedLine.Shape shape, List<PrintedLine> lines, PlayedGame right, RunWithOutput run) {
    static PrintedGame of(RunWithOutput run, PrintedLine.Shape shape) {
        List<PrintedLine> lines = PrintedLine.in(run.execution()).stream()
                .filter(line -> line.shape().equals(shape))
                .toList();
        return new PrintedGame(shape, lines, Engine.play(run.graded().testCase().game()), run);
    }

    /** Returns whether the numbers at these indexes move by one cell from line to line, as only a head does. */
    boolean walks(int first, int second) {
        return IntStream.range(1, lines.size()).allMatch(line -> change(first, line) + change(second, line) == 1);
    }

    /**
     * Returns whether the program's game ended before the right one. The result is false if the output was cut, or if a
     * later line may come from the same print statement.
     */
    boolean endsEarly() {
        Long answer = run.graded().answer();
        Execution execution = run.execution();
        return (answer == null ? run.graded().shows(Symptom.CRASH) : answer < right.endTime())
                && !(execution.output() + execution.errors()).contains(Execution.GAP)
                && PrintedLine.in(execution).stream().noneMatch(this::mayContinueTheLines);
    }

    boolean varies(int index) {
        return IntStream.range(1, lines.size()).anyMatch(line -> change(index, line) != 0);
    }

    private boolean mayContinueTheLines(PrintedLine line) {
        return line.shape().onErrorStream() == shape.onErrorStream()
                && line.shape().label().equals(shape.label())
                && (lines.isEmpty()
                        || line.position() > lines.get(lines.size() - 1).position());
    }

    private long change(int index, int line) {
        return Math.abs(lines.get(line).number(index) - lines.get(line - 1).number(index));
    }

    /** Returns whether the test holds for four in five games. The rest may be games in which the bug shows. */
    static boolean mostly(List<PrintedGame> games, Predicate<PrintedGame> test) {
        return 5 * games.stream().filter(test).count() >= 4L * games.size();
    }
}
