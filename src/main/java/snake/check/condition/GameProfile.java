package snake.check.condition;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import snake.game.Game;

/** The events and measures of one contest game. */
@SuppressWarnings("EnumOrdinal") // Thousands are kept in memory, so each is a bit set and an array.
public final class GameProfile {
    private static final int PHASES = Phase.values().length;

    /** One more than the largest of {@link #eventCodes}. */
    public static final int EVENT_CODES = Event.values().length * PHASES;

    private final BitSet events = new BitSet(EVENT_CODES);
    private final int[] measures = new int[Measure.values().length];

    GameProfile() {}

    public static GameProfile of(Game game) {
        return until(game, Long.MAX_VALUE);
    }

    /** Of the input, and of the play up to and including this second. */
    public static GameProfile until(Game game, long second) {
        return GameProfiler.profile(game, second);
    }

    public boolean has(Event event, Phase phase) {
        return events.get(code(event, phase));
    }

    public int get(Measure measure) {
        return measures[measure.ordinal()];
    }

    /** A number for each event in each phase in which it happens. */
    public IntStream eventCodes() {
        return events.stream();
    }

    public boolean hasEvent(IntPredicate code) {
        for (int each = events.nextSetBit(0); each >= 0; each = events.nextSetBit(each + 1)) {
            if (code.test(each)) {
                return true;
            }
        }
        return false;
    }

    void add(Event event, Phase phase) {
        events.set(code(event, Phase.ANY_TIME));
        events.set(code(event, phase));
    }

    void raise(Measure measure, int value) {
        measures[measure.ordinal()] = Math.max(get(measure), value);
    }

    private static int code(Event event, Phase phase) {
        return event.ordinal() * PHASES + phase.ordinal();
    }
}
