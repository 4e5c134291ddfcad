package snake.cli.check.output.prints;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.check.runner.RunWithOutput;
import snake.core.game.Cell;
import snake.solver.judge.run.PlannedRun;

/**
 * Describes the first of a program's debug prints that the right game contradicts.
 *
 * @param expected the right value, counted as the program counts; empty if the game should be over
 * @param line the wrong line, or null if the prints stop too early
 * @param lengthCompared false if the prints hold only the head, so that the length may have gone wrong earlier
 */
public record FirstDifference(
        long second,
        Subject subject,
        String expected,
        @Nullable PrintedLine line,
        boolean lengthCompared) {
    private static final int MAX_SHAPES_TRIED = 3;

    public enum Subject {
        HEAD,
        LENGTH,
        EARLY_END,
        LATE_END
    }

    /**
     * Finds the first wrong line of a run, if its prints can be matched with the game. The meaning of their numbers is
     * learnt from all the cases, because the smallest failing game is too short to show it.
     */
    public static Optional<FirstDifference> in(RunWithOutput run, List<RunWithOutput> allRuns) {
        List<RunWithOutput> runs = Stream.concat(
                        Stream.of(run),
                        allRuns.stream()
                                .filter(each -> isShortCase(each.graded().plan())))
                .toList();
        for (PrintedLine.Shape shape : commonestShapes(runs)) {
            List<PrintedGame> games = runs.stream()
                    .map(each -> PrintedGame.of(each, shape))
                    .filter(game -> game.lines().size() > 1)
                    .toList();
            Optional<HeadPrint> head = HeadPrint.in(games);
            if (head.isPresent()) {
                return in(PrintedGame.of(run, shape), head.get(), games);
            }
        }
        return Optional.empty();
    }

    private static Optional<FirstDifference> in(PrintedGame game, HeadPrint head, List<PrintedGame> games) {
        LengthPrint length = LengthPrint.in(games, head).orElse(null);
        int rightHeads = head.rightLines(game);
        int index = length == null ? rightHeads : length.rightLines(game);
        long endTime = game.right().endTime();
        Subject subject;
        String expected = "";
        if (length != null && index < rightHeads) {
            subject = Subject.LENGTH;
            expected = Long.toString(length.expected(game, index));
        } else if (index < game.lines().size() && head.secondOf(index) <= endTime) {
            subject = Subject.HEAD;
            expected = text(head.expected(game, index));
        } else if (head.secondOf(index) < endTime && game.endsEarly()) {
            subject = Subject.EARLY_END;
            expected = text(head.expected(game, index));
        } else {
            subject = Subject.LATE_END;
            index = Math.toIntExact(endTime - head.firstSecond()) + (printsTheCrash(games, head) ? 1 : 0);
        }
        PrintedLine line = index < game.lines().size() ? game.lines().get(index) : null;
        return line == null && subject != Subject.EARLY_END
                ? Optional.empty()
                : Optional.of(new FirstDifference(head.secondOf(index), subject, expected, line, length != null));
    }

    private static boolean isShortCase(PlannedRun plan) {
        return (plan.purpose() == PlannedRun.Purpose.CASE || plan.purpose() == PlannedRun.Purpose.PROBE)
                && !plan.testCase().isLong();
    }

    private static String text(Cell cell) {
        return "(" + cell.row() + "," + cell.col() + ")";
    }

    /**
     * Returns whether the program prints a line in the second of the collision. Without a right run, that is assumed.
     */
    private static boolean printsTheCrash(List<PrintedGame> games, HeadPrint head) {
        List<PrintedGame> right = games.stream()
                .filter(game -> game.run().graded().hasRightAnswer())
                .toList();
        return right.isEmpty()
                || right.stream()
                        .anyMatch(game -> head.secondOf(game.lines().size() - 1)
                                >= game.right().endTime());
    }

    private static List<PrintedLine.Shape> commonestShapes(List<RunWithOutput> runs) {
        Map<PrintedLine.Shape, Long> counts = runs.stream()
                .flatMap(run -> PrintedLine.in(run.execution()).stream())
                .collect(groupingBy(PrintedLine::shape, LinkedHashMap::new, counting()));
        return counts.entrySet().stream()
                .sorted(Map.Entry.<PrintedLine.Shape, Long>comparingByValue().reversed())
                .limit(MAX_SHAPES_TRIED)
                .map(Map.Entry::getKey)
                .toList();
    }
}
