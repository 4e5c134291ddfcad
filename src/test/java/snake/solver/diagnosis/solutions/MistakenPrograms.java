package snake.solver.diagnosis.solutions;

import static snake.solver.diagnosis.solutions.Source.GRID;
import static snake.solver.diagnosis.solutions.Source.SETS;
import static snake.solver.diagnosis.solutions.Source.TWO_LOOPS;

import java.util.List;

/** Each mistake as a program of its own: a right solution with the bug that a solver would make in its source. */
public final class MistakenPrograms {
    public record Mistaken(String id, String how, Source source) {
        @Override
        public String toString() {
            return id + ": " + how;
        }
    }

    public static final Source UNMARKED_START = GRID.with("board[0][0] = 2;", "");

    private static final String GRID_BODY_CHECK = "if (board[r][c] == 2) break;";
    private static final String GRID_TURN_DUE = "next < turns && when[next] == time";
    private static final String GRID_MARK_HEAD = "board[r][c] = 2;";
    private static final String SETS_BODY_CHECK = "if (body.contains(cell)) break;";
    private static final String SETS_EAT = "if (!apples.remove(cell)) body.removeFirst();";
    private static final String FIRST_LINE_OF_LOOP = "time++;";

    public static final List<Mistaken> ALL = List.of(
            new Mistaken("START_CELL_UNMARKED", "marks the head, then frees the tail", UNMARKED_START),
            new Mistaken(
                    "START_CELL_UNMARKED",
                    "frees the tail, then marks the head",
                    UNMARKED_START.with("tail++;", "tail++; board[r][c] = 2;")),
            new Mistaken(
                    "TAIL_MOVES_FIRST",
                    "removes the tail before the check",
                    SETS.with(SETS_EAT, "").with(SETS_BODY_CHECK, SETS_EAT + SETS_BODY_CHECK)),
            new Mistaken(
                    "TAIL_MOVES_FIRST",
                    "excuses the tail's cell, then unmarks the head",
                    GRID.with(GRID_BODY_CHECK, "if (board[r][c] == 2 && (r != rows[tail] || c != cols[tail])) break;")),
            new Mistaken(
                    "TAIL_MOVES_FIRST", "starts with an empty queue", SETS.with("body.addLast(row * 1000 + col);", "")),
            new Mistaken("APPLE_STAYS", "never removes it", SETS.with("apples.remove", "apples.contains")),
            new Mistaken(
                    "APPLE_STAYS",
                    "looks for the apple before the body",
                    SETS.with("apples.remove", "apples.contains")
                            .with(SETS_BODY_CHECK, "if (!apples.contains(cell) && body.contains(cell)) break;")),
            new Mistaken(
                    "APPLE_CELL_UNMARKED",
                    "leaves the apple there",
                    GRID.with(GRID_MARK_HEAD, "if (!ate) board[r][c] = 2;")),
            new Mistaken(
                    "APPLE_CELL_UNMARKED",
                    "only takes the apple away",
                    GRID.with(GRID_MARK_HEAD, "board[r][c] = ate ? 0 : 2;")),
            new Mistaken("ROW_COL_SWAPPED", "indexes by column first", GRID.with("board[a][b]", "board[b][a]")),
            new Mistaken(
                    "APPLES_OFF_BY_ONE",
                    "crashes on an apple in the last row",
                    GRID.with("board[a][b]", "board[a + 1][b + 1]")),
            new Mistaken(
                    "APPLES_OFF_BY_ONE",
                    "has room to spare",
                    GRID.with("board[a][b]", "board[a + 1][b + 1]").with("int[n][n]", "int[101][101]")),
            new Mistaken(
                    "TURN_EARLY",
                    "turns before the move",
                    GRID.with("if (" + GRID_TURN_DUE + ")", "if (false)")
                            .with(
                                    FIRST_LINE_OF_LOOP,
                                    "time++; if (" + GRID_TURN_DUE + ") dir = (dir + side[next++]) % 4;")),
            new Mistaken("TURN_EARLY", "stalls on a turn at second 1", GRID.with("== time", "== time + 1")),
            new Mistaken("TURN_EARLY", "skips a turn at second 1", SETS.with("turnAt[second]", "turnAt[second - 1]")),
            new Mistaken("TURN_LATE", "compares before counting", SETS.with("turnAt[time]", "turnAt[time - 1]")),
            new Mistaken(
                    "TIMES_RELATIVE", "counts down each time", GRID.with("when[next] == time", "--when[next] == 0")),
            new Mistaken("TURNS_SWAPPED", "has the sides the wrong way round", GRID.with("? 1 : 3", "? 3 : 1")),
            new Mistaken("ENDS_AFTER_FIRST_TURN", "looks for R", GRID.with("equals(\"D\")", "equals(\"R\")")),
            new Mistaken("TURNS_ALL_RIGHT", "compares strings with ==", SETS.with(".equals(\"L\")", " == \"L\"")),
            new Mistaken("LEFT_TURNS_IGNORED", "turns by nothing", GRID.with("? 1 : 3", "? 1 : 0")),
            new Mistaken(
                    "LEFT_TURNS_IGNORED",
                    "waits at an L for ever",
                    GRID.with(GRID_TURN_DUE, GRID_TURN_DUE + " && side[next] == 1")),
            new Mistaken("RIGHT_TURNS_IGNORED", "has no branch for D", SETS.with("turn != 0", "turn < 0")),
            new Mistaken("NEVER_TURNS", "drops the new heading", GRID.with("dir = (dir", "int turned = (dir")),
            new Mistaken("FIRST_TURN_ONLY", "has 1 for l", GRID.with("next < turns", "next < 1")),
            new Mistaken("HEADING_OUT_OF_RANGE", "takes a negative remainder", GRID.with("? 1 : 3", "? 1 : -1")),
            new Mistaken(
                    "HEADING_OUT_OF_RANGE",
                    "stands still with a heading of 4",
                    GRID.with("(dir + side[next]) % 4", "side[next] == 1 ? dir + 1 : (dir + 3) % 4")
                            .with("{0, 1, 0, -1}", "{0, 1, 0, -1, 0}")
                            .with("{1, 0, -1, 0}", "{1, 0, -1, 0, 0}")),
            new Mistaken("STOPS_AT_LAST_TURN", "prints that second", GRID.with("while (true)", "while (next < turns)")),
            new Mistaken(
                    "STOPS_AT_LAST_TURN",
                    "prints the next second",
                    GRID.with(FIRST_LINE_OF_LOOP, "time++; if (next == turns) break;")),
            new Mistaken(
                    "TURN_LIST_OVERRUN",
                    "reads past the list",
                    GRID.with("when = new int[100]", "when = new int[turns]").with("next < turns && ", "")),
            new Mistaken(
                    "TURN_LIST_OVERRUN",
                    "fetches the next turn at once",
                    GRID.with("when = new int[100]", "when = new int[turns]")
                            .with("next++;", "int due = when[++next];")),
            new Mistaken("TOO_FEW_SECONDS", "loops N² times", SETS.with("while (true)", "while (time <= n * n)")),
            new Mistaken(
                    "TOO_FEW_SECONDS",
                    "has room for N² moves",
                    GRID.with("rows = new int[20000]", "rows = new int[n * n + 1]")),
            new Mistaken(
                    "TOO_FEW_SECONDS",
                    "ends its second loop at second 100",
                    TWO_LOOPS.with("while (true) {", "while (true) { if (time >= 100) return time;")),
            new Mistaken(
                    "ENDS_AT_ONCE",
                    "adds the head before the check",
                    SETS.with(SETS_BODY_CHECK, "body.addLast(cell); " + SETS_BODY_CHECK)),
            new Mistaken(
                    "ENDS_AT_ONCE",
                    "tests the old head",
                    GRID.with("board[0][0] = 2;", "").with("board[r][c] == 2", "board[rows[head]][cols[head]] == 2")),
            new Mistaken("NEVER_HITS_ITSELF", "does not check", GRID.with(GRID_BODY_CHECK, "")),
            new Mistaken("NEVER_HITS_ITSELF", "never grows", SETS.with(SETS_EAT, "body.removeFirst();")),
            new Mistaken("TAIL_NEVER_MOVES", "leaves the marks", GRID.with("board[rows[tail]][cols[tail]] = 0;", "")),
            new Mistaken("WRONG_END_REMOVED", "removes the new head", SETS.with("removeFirst", "removeLast")),
            new Mistaken(
                    "WRONG_END_REMOVED",
                    "removes the old head",
                    SETS.with("body.addLast(cell);", "")
                            .with(SETS_EAT, "if (!apples.remove(cell)) body.removeLast(); body.addLast(cell);")),
            new Mistaken("WALL_TOO_NEAR", "compares with >=", SETS.with("row > n || col > n", "row >= n || col >= n")),
            new Mistaken("WALL_TOO_FAR", "crashes past the grid", GRID.with("r >= n || c >= n", "r > n || c > n")),
            new Mistaken(
                    "WALL_TOO_FAR",
                    "has room to spare",
                    GRID.with("r >= n || c >= n", "r > n || c > n").with("int[n][n]", "int[101][101]")),
            new Mistaken(
                    "WALL_AT_ZERO_MISSING", "compares with 0", SETS.with("row < 1 || col < 1", "row < 0 || col < 0")),
            new Mistaken(
                    "LAST_SECOND_UNCOUNTED",
                    "counts after the check",
                    GRID.with(FIRST_LINE_OF_LOOP, "").with("head++;", "head++; time++;")),
            new Mistaken("ONE_SECOND_EXTRA", "adds one at the end", SETS.with("return time;", "return time + 1;")));

    private MistakenPrograms() {}
}
