package snake.cli.check.output.prints;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import snake.cli.check.process.Execution;
import snake.cli.check.runner.RunWithOutput;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.solver.judge.run.Symptom;

/** The lines that one print statement gave in one run, beside the right game. */
record PrintedGame(PrintedLine.Shape shape, List<PrintedLine> lines, PlayedGame right, RunWithOutput run) {
    static PrintedGame of(RunWithOutput run, PrintedLine.Shape shape) {
        List<PrintedLine> lines = PrintedLine.in(run.execution()).stream()
                .filter(line -> line.shape().equals(shape))
                .toList();
        return new PrintedGame(shape, lines, Engine.play(run.graded().testCase().game()), run);
    }

    /** Whether the numbers at these indexes move by one cell from each line to the next, as only a head does. */
    boolean walks(int first, int second) {
        return IntStream.range(1, lines.size()).allMatch(line -> change(first, line) + change(second, line) == 1);
    }

    /** Whether the program's own game is over before the right one, and these lines are all that it printed of it. */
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

    /** Whether this holds for four in five of the games, which leaves room for a bug's own games. */
    static boolean mostly(List<PrintedGame> games, Predicate<PrintedGame> test) {
        return 5 * games.stream().filter(test).count() >= 4L * games.size();
    }
}
