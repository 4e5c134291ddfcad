package snake.cli.check.output.prints;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snake.core.engine.Step;
import snake.core.game.Cell;

/**
 * Says where the lines of one print statement hold the head's position.
 *
 * @param row the index of the row among a line's numbers, negative if it is counted from the end
 * @param origin the number that the program gives the first row and column: 0 or 1
 * @param firstSecond the second of the first line: 0 if the program prints before it moves, and otherwise 1
 */
record HeadPrint(int row, int col, int origin, int firstSecond) {
    static final int NUMBERS_TRIED = 6;

    /** Finds the two numbers that walk cell by cell from the start. That works even if a bug makes every game wrong. */
    static Optional<HeadPrint> in(List<PrintedGame> games) {
        return candidates()
                .filter(head ->
                        PrintedGame.mostly(games, game -> game.walks(head.row, head.col) && head.rightLines(game) > 0))
                .filter(head -> games.stream().anyMatch(game -> game.walks(head.row, head.col) && head.turns(game)))
                .max(Comparator.comparingInt(
                        head -> games.stream().mapToInt(head::rightLines).sum()))
                // A program may print the column first, but a bug that starts the snake southwards prints the same. So
                // that order is accepted only if one game with a turn matches on every line.
                .filter(head -> head.row < head.col
                        || games.stream()
                                .anyMatch(game -> head.turns(game)
                                        && head.rightLines(game) == game.lines().size()));
    }

    /** Returns how many lines, counted from the first, have the head of the right game. */
    int rightLines(PrintedGame game) {
        int count = 0;
        while (count < game.lines().size() && secondOf(count) <= game.right().endTime() && isRight(game, count)) {
            count++;
        }
        return count;
    }

    long secondOf(int line) {
        return (long) firstSecond + line;
    }

    /** Returns the head's cell as the program counts it or, in the last second, the cell that the head runs into. */
    Cell expected(PrintedGame game, int line) {
        Step step = game.right().stepAt(secondOf(line));
        Cell cell = Objects.requireNonNullElse(step.collision(), step.head());
        return new Cell(cell.row() - 1 + origin, cell.col() - 1 + origin);
    }

    private boolean isRight(PrintedGame game, int line) {
        Cell cell = expected(game, line);
        return game.lines().get(line).number(row) == cell.row()
                && game.lines().get(line).number(col) == cell.col();
    }

    private boolean turns(PrintedGame game) {
        return game.varies(row) && game.varies(col);
    }

    private static Stream<HeadPrint> candidates() {
        Stream<List<Integer>> nearTheStart = IntStream.range(0, NUMBERS_TRIED)
                .boxed()
                .flatMap(row -> IntStream.range(0, NUMBERS_TRIED).mapToObj(col -> List.of(row, col)));
        Stream<List<Integer>> atTheEnd = Stream.of(List.of(-2, -1), List.of(-1, -2));
        return Stream.concat(nearTheStart, atTheEnd).flatMap(indexes -> at(indexes.get(0), indexes.get(1)));
    }

    private static Stream<HeadPrint> at(int row, int col) {
        return Stream.of(0, 1)
                .flatMap(origin -> Stream.of(new HeadPrint(row, col, origin, 0), new HeadPrint(row, col, origin, 1)));
    }
}
