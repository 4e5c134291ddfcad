package snake.solver.diagnosis.condition;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** A fact is a statement that is true or false of each game. */
public sealed interface Fact {
    boolean holdsIn(GameProfile game);

    /** Returns whether the fact says that something never happens, in which case it has no first second. */
    boolean negative();

    /**
     * Returns whether the fact names a bug by itself. Such a fact is never paired, because a second fact would only say
     * where that bug shows, and would be blamed for it.
     */
    default boolean standsAlone() {
        return false;
    }

    /** Returns how much more evidence this fact needs than the plainest one, as the natural logarithm of the odds. */
    double complexity();

    /** States that a feature happens or, with {@code negative}, that it never does. */
    record Occurrence(Feature feature, Phase phase, boolean negative) implements Fact {
        /** These features are the game's basic rules, and the other features are special cases of them. */
        private static final Set<Feature> BASIC = EnumSet.of(
                Feature.TURN,
                Feature.SECOND_TURN,
                Feature.LEFT_TURN,
                Feature.RIGHT_TURN,
                Feature.MEAL,
                Feature.REVISIT,
                Feature.END,
                Feature.HITS_WALL,
                Feature.HITS_BODY);

        @Override
        public boolean holdsIn(GameProfile game) {
            return game.has(feature, phase) != negative;
        }

        @Override
        public boolean standsAlone() {
            return feature == Feature.ENTERS_LOOKALIKE_OF_APPLE || feature == Feature.ENTERS_LOOKALIKE_OF_BODY;
        }

        @Override
        public double complexity() {
            return (BASIC.contains(feature) ? 0 : 0.8) + (phase == Phase.ANY_TIME ? 0 : 0.9) + (negative ? 3 : 0);
        }
    }

    /** States that a measure is at least {@code scale + offset} or, with {@code negative}, at most that. */
    record Threshold(Measure measure, Scale scale, int offset, boolean negative) implements Fact {
        @Override
        public boolean holdsIn(GameProfile game) {
            int bound = scale.on(game.get(Measure.BOARD_SIZE)) + offset;
            return negative ? game.get(measure) <= bound : game.get(measure) >= bound;
        }

        @Override
        public double complexity() {
            return (scale == Scale.NONE ? 1.9 : 1.8) + (negative ? 2.5 : 0);
        }

        /** Returns the bound as text, such as "1,000" or "N²+1". */
        public String bound() {
            if (scale == Scale.NONE) {
                return String.format(Locale.ROOT, "%,d", offset);
            }
            return (scale == Scale.SIDE ? "N" : "N²") + (offset == 0 ? "" : String.format(Locale.ROOT, "%+d", offset));
        }
    }

    /** Says how a threshold grows with the board. */
    enum Scale {
        NONE,
        SIDE,
        AREA;

        int on(int boardSize) {
            return switch (this) {
                case NONE -> 0;
                case SIDE -> boardSize;
                case AREA -> boardSize * boardSize;
            };
        }
    }
}
