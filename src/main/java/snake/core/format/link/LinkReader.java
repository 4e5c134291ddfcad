package snake.core.format.link;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.core.format.support.DirectionSpelling;
import snake.core.format.support.WholeNumbers;
import snake.core.game.Cell;
import snake.core.game.Growth;
import snake.core.game.SimulationRequest;
import snake.core.game.Turn;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Faults;
import snake.core.game.fault.Term;

/** Reads a game from the parts of a {@link ReplayLink}, such as {@code 3.4,2.5} and {@code 3R,15L}. */
public final class LinkReader {
    private static final Pattern CELL = Pattern.compile("([0-9]{1,18})\\.([0-9]{1,18})");
    private static final Pattern TURN = Pattern.compile("([0-9]{1,18})([LRD])", Pattern.CASE_INSENSITIVE);

    private final Faults faults = new Faults();

    private LinkReader() {}

    /**
     * Reads the parts, of which a null or empty one is absent. It throws {@link BadInputException} on a broken part.
     */
    public static SimulationRequest read(
            long size,
            @Nullable String apples,
            @Nullable String turns,
            @Nullable String start,
            @Nullable Growth growth) {
        LinkReader reader = new LinkReader();
        SimulationRequest request = new SimulationRequest(
                reader.narrow(size, "/boardSize"),
                reader.readApples(items(apples)),
                reader.readTurns(items(turns)),
                start == null || start.isEmpty() ? null : reader.readCell(start, "/start"),
                growth);
        reader.faults.throwIfAny();
        return request;
    }

    /** Names the link's parameter that holds the member at which the fault points. */
    public static Fault locate(Fault fault) {
        String member = requireNonNull(fault.pointer()).split("/", -1)[1];
        return fault.inParameter(member.equals("boardSize") ? "size" : member);
    }

    private List<Cell> readApples(List<String> items) {
        List<Cell> apples = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            Cell apple = readCell(items.get(i), "/apples/" + i);
            if (apple != null) {
                apples.add(apple);
            }
        }
        return apples;
    }

    private List<Turn> readTurns(List<String> items) {
        List<Turn> turns = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            Matcher turn = match(TURN, items.get(i), "/turns/" + i, "link.turn");
            if (turn != null) {
                turns.add(new Turn(
                        Long.parseLong(turn.group(1)), requireNonNull(DirectionSpelling.ANY.direction(turn.group(2)))));
            }
        }
        return turns;
    }

    private @Nullable Cell readCell(String item, String pointer) {
        Matcher cell = match(CELL, item, pointer, "link.cell");
        if (cell == null) {
            return null;
        }
        return new Cell(
                narrow(Long.parseLong(cell.group(1)), pointer + "/row"),
                narrow(Long.parseLong(cell.group(2)), pointer + "/col"));
    }

    private int narrow(long value, String pointer) {
        if (value != (int) value) {
            faults.add(WholeNumbers.typedFault(Term.at(pointer), Long.toString(value))
                    .at(pointer));
        }
        return (int) value;
    }

    private @Nullable Matcher match(Pattern pattern, String item, String pointer, String messageKey) {
        Matcher matcher = pattern.matcher(item);
        if (matcher.matches()) {
            return matcher;
        }
        faults.add(
                Fault.of(FaultCode.UNKNOWN_VALUE, messageKey, Fault.quote(item)).at(pointer));
        return null;
    }

    private static List<String> items(@Nullable String list) {
        return list == null || list.isEmpty() ? List.of() : List.of(list.split(",", -1));
    }
}
