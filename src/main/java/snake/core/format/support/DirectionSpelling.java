package snake.core.format.support;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import snake.core.game.Direction;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;

/** Lists the ways in which the formats spell left and right. */
public enum DirectionSpelling {
    ANY("direction.unknown"),
    /** Only a capital L or D is accepted, exactly as a solution to problem 3190 compares them. */
    CONTEST_3190("direction.contest"),
    /** Problem 10875 has no {@code D}, so a {@code D} is a sign of the wrong format. */
    PROBLEM_10875("direction.10875");

    private static final Set<String> COMPASS_WORDS =
            Set.of("U", "UP", "DOWN", "N", "E", "S", "W", "NORTH", "EAST", "SOUTH", "WEST");

    private final String messageKey;

    DirectionSpelling(String messageKey) {
        this.messageKey = messageKey;
    }

    @Nullable
    public Direction direction(String text) {
        Direction direction = inCapitals(text);
        return direction != null || this == CONTEST_3190 ? direction : inCapitals(text.toUpperCase(Locale.ROOT));
    }

    private @Nullable Direction inCapitals(String text) {
        return switch (text) {
            case "L" -> Direction.LEFT;
            case "D" -> this == PROBLEM_10875 ? null : Direction.RIGHT;
            case "LEFT" -> this == CONTEST_3190 ? null : Direction.LEFT;
            case "R", "RIGHT" -> this == CONTEST_3190 ? null : Direction.RIGHT;
            default -> null;
        };
    }

    /** Returns the fault for a text that {@link #direction} does not accept. */
    public Fault fault(String text) {
        boolean compass = COMPASS_WORDS.contains(text.toUpperCase(Locale.ROOT));
        boolean onlyStrict = this == CONTEST_3190 && ANY.direction(text) != null;
        Fault fault = Fault.of(
                onlyStrict ? FaultCode.NOT_IN_CONTEST : FaultCode.UNKNOWN_VALUE, messageKey, Fault.quote(text));
        return compass ? fault.reworded("direction.relative", fault) : fault;
    }
}
