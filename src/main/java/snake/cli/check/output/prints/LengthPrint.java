package snake.cli.check.output.prints;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says where the lines of one print statement hold the snake's length.
 *
 * @param index the index of the length among a line's numbers
 * @param lag 1 if the program prints before the second's apple is eaten, and otherwise 0
 * @param offset 1 if the tail has yet to leave, -1 if the head is not counted, and otherwise 0
 */
record LengthPrint(HeadPrint head, int index, int lag, int offset) {
    static Optional<LengthPrint> in(List<PrintedGame> games, HeadPrint head) {
        return IntStream.range(0, HeadPrint.NUMBERS_TRIED)
                .filter(index -> index != head.row() && index != head.col())
                .boxed()
                .flatMap(index -> Stream.of(
                        new LengthPrint(head, index, 0, 0),
                        new LengthPrint(head, index, 1, 0),
                        new LengthPrint(head, index, 1, 1),
                        new LengthPrint(head, index, 0, -1)))
                .filter(length -> length.isCredible(games))
                .max(Comparator.comparingInt(
                        length -> games.stream().mapToInt(length::rightLines).sum()));
    }

    /** Returns how many lines, counted from the first, have the right head and length. Any length fits a collision. */
    int rightLines(PrintedGame game) {
        int most = head.rightLines(game);
        return IntStream.range(0, most)
                .filter(line -> head.secondOf(line) < game.right().endTime()
                        && game.lines().get(line).number(index) != expected(game, line))
                .findFirst()
                .orElse(most);
    }

    long expected(PrintedGame game, int line) {
        return game.right().stepAt(Math.max(0, head.secondOf(line) - lag)).length() + offset;
    }

    /**
     * Returns whether this number matches the length in most games, at least until the first apple. With a lag or an
     * offset, it must also match a whole game in which the snake grows.
     */
    private boolean isCredible(List<PrintedGame> games) {
        boolean plain = lag == 0 && offset == 0;
        return PrintedGame.mostly(games, this::isRightUntilItGrows)
                && (plain
                        || games.stream()
                                .anyMatch(game -> game.varies(index)
                                        && rightLines(game) == game.lines().size()));
    }

    private boolean isRightUntilItGrows(PrintedGame game) {
        int line = rightLines(game);
        return line == head.rightLines(game)
                || game.right().stepAt(head.secondOf(line)).length() > 1;
    }
}
