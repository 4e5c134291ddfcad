package snake.format.link;

import static snake.game.Fault.NO_LINE;
import static snake.game.GameDraft.UNKNOWN;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.format.support.Spelling;
import snake.game.Fault;
import snake.game.FaultCode;
import snake.game.Faults;
import snake.game.GameDraft;
import snake.game.GameDraftBuilder;
import snake.game.Growth;
import snake.game.Strictness;

/** Reads a game from the parts of a {@link ReplayLink}, such as {@code 3.4,2.5} and {@code 3R,15L}. */
public final class LinkReader {

    private static final Pattern CELL = Pattern.compile("([0-9]{1,18})\\.([0-9]{1,18})");
    private static final Pattern TURN = Pattern.compile("([0-9]{1,18})([LRD])", Pattern.CASE_INSENSITIVE);

    private final Faults faults = new Faults("");
    private final GameDraftBuilder draft = new GameDraftBuilder(faults, Strictness.LENIENT);

    private LinkReader() {}

    /** A part that is null or empty is absent. */
    public static GameDraft read(
            long size, @Nullable String apples, @Nullable String turns, @Nullable String start, Growth growth) {
        LinkReader reader = new LinkReader();
        // Beside another fault, the least long would stand for a size that has been reported already.
        reader.draft.boardSize(Math.max(size, UNKNOWN + 1), NO_LINE);
        reader.draft.growth(growth, NO_LINE);
        reader.readApples(items(apples));
        reader.readTurns(items(turns));
        if (start != null && !start.isEmpty()) {
            Matcher cell = reader.match(CELL, start, "/start", "link.cell");
            reader.draft.start(number(cell, 1), NO_LINE, number(cell, 2), NO_LINE);
        }
        return reader.draft.build();
    }

    private void readApples(List<String> apples) {
        for (int i = 0; i < apples.size(); i++) {
            Matcher cell = match(CELL, apples.get(i), "/apples/" + i, "link.cell");
            draft.addApple(number(cell, 1), NO_LINE, number(cell, 2), NO_LINE);
        }
    }

    private void readTurns(List<String> turns) {
        for (int i = 0; i < turns.size(); i++) {
            Matcher turn = match(TURN, turns.get(i), "/turns/" + i, "link.turn");
            draft.addTurn(number(turn, 1), NO_LINE, turn == null ? null : Spelling.ANY.direction(turn.group(2)));
        }
    }

    private @Nullable Matcher match(Pattern pattern, String item, String pointer, String messageKey) {
        Matcher matcher = pattern.matcher(item);
        if (matcher.matches()) {
            return matcher;
        }
        faults.add(pointer, NO_LINE, Fault.of(FaultCode.UNKNOWN_VALUE, messageKey, Fault.quote(item)));
        return null;
    }

    private static long number(@Nullable Matcher item, int group) {
        return item == null ? UNKNOWN : Long.parseLong(item.group(group));
    }

    private static List<String> items(@Nullable String list) {
        return list == null || list.isEmpty() ? List.of() : List.of(list.split(",", -1));
    }
}
