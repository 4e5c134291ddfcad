package snake.cli.check.output;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.check.output.prints.PrintedLine;
import snake.cli.check.process.Execution;
import snake.cli.support.Excerpt;
import snake.core.engine.PlayedGame;
import snake.core.engine.Step;
import snake.core.engine.StepEvent;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.i18n.Messages;

/** Lays out the right game beside what the program printed. A program that prints once a second lines up with it. */
final class PrintsBesideGame {
    private static final int MAX_FIRST_ROWS = 40;
    private static final int MIN_FIRST_ROWS = 8;
    private static final int LAST_ROWS = 10;
    /** A line that is wider than this pushes aside only the rest of its own row, and does not widen the column. */
    private static final int MAX_COLUMN_WIDTH = 44;

    private static final String MARK = "  <--";

    private PrintsBesideGame() {}

    static List<String> draw(PlayedGame played, Execution execution, @Nullable PrintedLine off, Messages messages) {
        List<String> output = lines(execution.output());
        List<String> errors = lines(ErrorOutput.of(execution).prints());
        int firstRows = Math.min(MAX_FIRST_ROWS, Math.max(MIN_FIRST_ROWS, Math.max(output.size(), errors.size())));
        int skipped = 0;
        if (off != null) {
            List<String> marked = off.shape().onErrorStream() ? errors : output;
            marked.set(off.position(), marked.get(off.position()) + MARK);
            skipped = off.position() < MAX_FIRST_ROWS ? 0 : off.position() - MAX_FIRST_ROWS / 2;
        }
        List<List<String>> columns = new ArrayList<>();
        columns.add(column(messages.get("prints.game"), game(played, messages), skipped, firstRows));
        columns.add(column(
                messages.get("prints.output"),
                below(output.isEmpty() ? List.of(messages.get("prints.nothing")) : output),
                skipped,
                firstRows));
        if (!errors.isEmpty()) {
            columns.add(column(messages.get("prints.errors"), below(errors), skipped, firstRows));
        }
        return TerminalLayout.columns(columns, " | ", MAX_COLUMN_WIDTH);
    }

    private static List<String> lines(String printed) {
        return new ArrayList<>(Excerpt.lines(printed.replace("\t", "    ")));
    }

    /** Returns a column with the skipped lines left out. The first line holds headings, so it is always kept. */
    private static List<String> column(String heading, List<String> lines, int skipped, int firstRows) {
        List<String> shown = new ArrayList<>(lines);
        if (skipped > 0 && shown.size() > skipped + 1) {
            shown.subList(1, skipped).clear();
            shown.set(1, Excerpt.GAP);
        }
        return Stream.concat(Stream.of(heading), Excerpt.shorten(shown, firstRows + 1, LAST_ROWS).stream())
                .toList();
    }

    /** Shifts the lines down by one, to leave room for the game's row of headings. */
    private static List<String> below(List<String> lines) {
        return Stream.concat(Stream.of(""), lines.stream()).toList();
    }

    private static List<String> game(PlayedGame played, Messages messages) {
        List<Step> steps = LongStream.rangeClosed(1, played.endTime())
                .mapToObj(played::stepAt)
                .toList();
        return TerminalLayout.columns(
                List.of(
                        cells(messages.get("prints.second"), steps, step -> Long.toString(step.time())),
                        cells(messages.get("prints.head"), steps, PrintsBesideGame::head),
                        cells(messages.get("prints.length"), steps, step -> Long.toString(step.length())),
                        cells("", steps, step -> events(step, played, messages))),
                "  ");
    }

    private static List<String> cells(String heading, List<Step> steps, Function<Step, String> cell) {
        return Stream.concat(Stream.of(heading), steps.stream().map(cell)).toList();
    }

    /** Returns the head's cell or, in the last second, the cell that the head runs into. */
    private static String head(Step step) {
        Cell cell = step.collision() == null ? step.head() : step.collision();
        return "(" + cell.row() + "," + cell.col() + ")";
    }

    private static String events(Step step, PlayedGame played, Messages messages) {
        if (step.event() == StepEvent.CRASH) {
            return messages.get("prints." + played.cause());
        }
        List<String> events = new ArrayList<>();
        if (step.event() == StepEvent.EAT) {
            events.add(messages.get("prints.eats"));
        }
        if (step.turn() != null) {
            events.add(messages.get("prints.turns", step.turn() == Direction.LEFT ? "L" : "D"));
        }
        return String.join(", ", events);
    }
}
