package snake.solver.icpc;

import java.util.List;
import java.util.Locale;
import snake.solver.diagnosis.report.MistakeText;
import snake.solver.testcase.TextFile;

/** Makes a program for each of the commonest mistakes, by changing one piece of the right Python solution. */
final class WrongSubmissions {

    private record Change(String mistakeId, String code, String replacement) {}

    private static final List<Change> CHANGES = List.of(
            new Change("START_CELL_UNMARKED", "occupied = {(1, 1)}", "occupied = set()"),
            new Change("TAIL_MOVES_FIRST", "head in occupied:", "(head in occupied and head != body[0]):"),
            new Change("APPLE_STAYS", "apples.remove(head)", "pass"),
            new Change("ROW_COL_SWAPPED", "apples.add((row, col))", "apples.add((col, row))"),
            new Change("APPLES_OFF_BY_ONE", "apples.add((row, col))", "apples.add((row + 1, col + 1))"),
            new Change("TURN_EARLY", "turns[int(second)]", "turns[int(second) - 1]"),
            new Change("TURN_LATE", "turns[int(second)]", "turns[int(second) + 1]"),
            new Change("TIMES_RELATIVE", "turns[int(second)]", "turns[max(turns, default=0) + int(second)]"),
            new Change("TURNS_SWAPPED", "== \"D\"", "== \"L\""),
            new Change("STOPS_AT_LAST_TURN", "while True:", "while time < max(turns):"),
            new Change("NEVER_HITS_ITSELF", " or head in occupied:", ":"),
            new Change("WALL_TOO_NEAR", "<= size", "< size"),
            new Change("LAST_SECOND_UNCOUNTED", "print(time)", "print(time - 1)"));

    private WrongSubmissions() {}

    static List<TextFile> madeFrom(TextFile solution) {
        return CHANGES.stream().map(change -> apply(change, solution.text())).toList();
    }

    /** The comment goes below the first line, by which a judge knows that the program is in Python 3. */
    private static TextFile apply(Change change, String solution) {
        String comment =
                "# " + MistakeText.of(change.mistakeId(), Locale.ENGLISH).title() + ".\n";
        String program = solution.replace(change.code(), change.replacement());
        int secondLine = program.indexOf('\n') + 1;
        return new TextFile(
                "submissions/wrong_answer/" + change.mistakeId().toLowerCase(Locale.ROOT) + ".py",
                program.substring(0, secondLine) + comment + program.substring(secondLine));
    }
}
