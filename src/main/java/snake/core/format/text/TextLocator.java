package snake.core.format.text;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import snake.core.game.fault.Fault;

/** Finds the lines of faults in a game that was read whole, by counting its values once more. */
final class TextLocator {
    private TextLocator() {}

    /** Returns the faults sorted by line. The tokens must stand at the game's first value. */
    static List<Fault> locate(TextTokens tokens, ContestProblem problem, List<Fault> faults) {
        int[] size = {tokens.next().line()};
        int[] apples = problem == ContestProblem.PROBLEM_3190 ? linesOfList(tokens) : size;
        Map<String, int[]> lists = Map.of("apples", apples, "turns", linesOfList(tokens));
        return faults.stream()
                .map(fault -> {
                    String[] path = requireNonNull(fault.pointer()).split("/", -1);
                    return fault.onLine(lists.getOrDefault(path[1], size)[indexOf(path)]);
                })
                .sorted(comparingInt(Fault::line))
                .toList();
    }

    /** Returns the line of a list's count, and then the line of each value in its pairs. */
    private static int[] linesOfList(TextTokens tokens) {
        Token count = tokens.next();
        int[] lines = new int[1 + 2 * requireNonNull(count.number()).intValue()];
        lines[0] = count.line();
        for (int i = 1; i < lines.length; i++) {
            lines[i] = tokens.next().line();
        }
        return lines;
    }

    /** Returns the index in {@link #linesOfList} for a pointer such as {@code /apples} or {@code /apples/3/col}. */
    private static int indexOf(String[] path) {
        if (path.length == 2) {
            return 0;
        }
        boolean isSecondOfPair = path[path.length - 1].equals("col");
        return 2 * Integer.parseInt(path[2]) + (isSecondOfPair ? 2 : 1);
    }
}
