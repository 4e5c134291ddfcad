package snake;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Turn;

/** Games that many tests and benchmarks use. */
public final class Samples {
    /** The statement's first sample, which ends at second 9. */
    public static final String TEXT = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";

    public static final Game FIRST = Game.of(
            6,
            List.of(new Cell(3, 4), new Cell(2, 5), new Cell(5, 3)),
            List.of(new Turn(3, Direction.RIGHT), new Turn(15, Direction.LEFT), new Turn(17, Direction.RIGHT)));
    public static final String JSON = json(FIRST);

    /** The page loads these from Ace's jar, for a Python program. */
    public static final List<String> EDITOR_FILES = List.of(
            "/webjars/ace-builds/css/ace.css",
            "/webjars/ace-builds/src-min-noconflict/ace.js",
            "/webjars/ace-builds/src-min-noconflict/ext-whitespace.js",
            "/webjars/ace-builds/src-min-noconflict/mode-python.js");

    private Samples() {}

    /** The longest game that the contest allows: 10,000 seconds round the rim, with a hundred apples eaten first. */
    public static Game longest() {
        List<Cell> apples = new ArrayList<>();
        List<Turn> turns = new ArrayList<>();
        for (int i = 1; i <= 100; i++) {
            apples.add(i < 100 ? new Cell(1, i + 1) : new Cell(2, 100));
            turns.add(new Turn(99L * i, Direction.RIGHT));
        }
        return Game.of(100, apples, turns);
    }

    public static String json(Game game) {
        String apples = game.apples().stream().map(Samples::json).collect(joining(","));
        String turns = game.turns().stream()
                .map(turn -> "{\"time\":" + turn.time() + ",\"direction\":\"" + turn.direction() + "\"}")
                .collect(joining(","));
        String rules = game.equals(Game.of(game.boardSize(), game.apples(), game.turns()))
                ? ""
                : ",\"start\":" + json(game.start()) + ",\"growth\":\"" + game.growth() + "\"";
        return "{\"boardSize\":" + game.boardSize() + ",\"apples\":[" + apples + "],\"turns\":[" + turns + "]" + rules
                + "}";
    }

    public static String batch(int copies, String game) {
        return "{\"games\":[" + String.join(",", Collections.nCopies(copies, game)) + "]}";
    }

    private static String json(Cell cell) {
        return "{\"row\":" + cell.row() + ",\"col\":" + cell.col() + "}";
    }
}
