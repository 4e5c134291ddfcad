package snake.format.json;

import static snake.game.GameDraft.UNKNOWN;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import snake.format.json.JsonValues.Members;
import snake.format.support.Source;
import snake.format.support.Spelling;
import snake.game.Direction;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Faults;
import snake.game.GameDraft;
import snake.game.GameDraftBuilder;
import snake.game.Growth;
import snake.game.Limits;
import snake.game.Strictness;
import snake.game.Term;
import tools.jackson.core.JsonParser;

/** Streams one JSON game into a draft. No tree and no object per apple is built on the way. */
public final class JsonGameReader {
    private static final List<String> GAME = List.of("boardSize", "apples", "turns", "start", "growth");
    private static final List<String> CELL = List.of("row", "col");
    private static final List<String> TURN = List.of("time", "direction");

    private record LocatedCell(long row, int rowLine, long col, int colLine) {}

    private final JsonValues json;
    private final GameDraftBuilder draft;

    private JsonGameReader(JsonParser parser, Strictness strictness, Faults faults) {
        this.json = new JsonValues(parser, faults);
        this.draft = new GameDraftBuilder(faults, strictness);
    }

    /** Reads a game that is the whole document. */
    public static GameDraft read(Source source, Strictness strictness) {
        return JsonDocument.read(source, parser -> read(parser, strictness, ""));
    }

    /** Reads the game that the parser stands on, which lies at {@code pointer} in the request. */
    static GameDraft read(JsonParser parser, Strictness strictness, String pointer) {
        JsonGameReader reader = new JsonGameReader(parser, strictness, new Faults(pointer));
        reader.readGame();
        return reader.draft.build();
    }

    private void readGame() {
        draft.turnsBeginAt(json.line());
        Members members = json.members(Term.GAME, GAME, 1);
        for (String name = members.next(); name != null; name = members.next()) {
            int line = json.line();
            if (name.equals("boardSize")) {
                draft.boardSize(json.wholeNumber(Term.BOARD_SIZE), line);
            } else if (!json.isNull()) {
                readOptional(name, line);
            }
        }
    }

    private void readOptional(String name, int line) {
        switch (name) {
            case "apples" -> {
                draft.applesBeginAt(line);
                json.elements(Term.APPLES, Limits.MAX_APPLES, index -> readApple());
            }
            case "turns" -> {
                draft.turnsBeginAt(line);
                json.elements(Term.TURNS, Limits.MAX_TURNS, index -> readTurn());
            }
            case "start" -> {
                LocatedCell start = readCell(Term.START);
                draft.start(start.row(), start.rowLine(), start.col(), start.colLine());
            }
            default -> readGrowth(line);
        }
    }

    private void readApple() {
        LocatedCell apple = readCell(Term.APPLE);
        draft.addApple(apple.row(), apple.rowLine(), apple.col(), apple.colLine());
    }

    private LocatedCell readCell(Term what) {
        long row = UNKNOWN;
        long col = UNKNOWN;
        int rowLine = Fault.NO_LINE;
        int colLine = Fault.NO_LINE;
        Members members = json.members(what, CELL, CELL.size());
        for (String name = members.next(); name != null; name = members.next()) {
            if (name.equals("row")) {
                rowLine = json.line();
                row = json.wholeNumber(Term.ROW);
            } else {
                colLine = json.line();
                col = json.wholeNumber(Term.COLUMN);
            }
        }
        return new LocatedCell(row, rowLine, col, colLine);
    }

    private void readTurn() {
        long time = UNKNOWN;
        int line = Fault.NO_LINE;
        Direction direction = null;
        Members members = json.members(Term.TURN, TURN, TURN.size());
        for (String name = members.next(); name != null; name = members.next()) {
            if (name.equals("time")) {
                line = json.line();
                time = json.wholeNumber(Term.TIME);
            } else {
                direction = readDirection();
            }
        }
        draft.addTurn(time, line, direction);
    }

    private @Nullable Direction readDirection() {
        String text = json.string(Term.DIRECTION);
        Direction direction = text == null ? null : Spelling.ANY.direction(text);
        if (text != null && direction == null) {
            json.report(Spelling.ANY.fault(text));
        }
        return direction;
    }

    private void readGrowth(int line) {
        String text = json.string(Term.GROWTH);
        if (text == null) {
            return;
        }
        switch (text.toUpperCase(Locale.ROOT)) {
            case "APPLES" -> draft.growth(Growth.APPLES, line);
            case "ALWAYS" -> draft.growth(Growth.ALWAYS, line);
            default -> json.report(Fault.of(FaultCode.UNKNOWN_VALUE, "growth.unknown", Fault.quote(text)));
        }
    }
}
