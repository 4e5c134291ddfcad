package snake.solver.diagnosis.condition;

import snake.core.game.Game;

/** Holds the features and measures of one contest game. */
@SuppressWarnings("EnumOrdinal") // Arrays are used for speed, since features are recorded in every second.
public final class GameProfile {
    private static final int PHASES = Phase.values().length;

    /** A situation is a feature in a phase. Situations are numbered from 0 to just below this count. */
    public static final int SITUATIONS = Feature.values().length * PHASES;

    private final boolean[] situations = new boolean[SITUATIONS];
    private final int[] measures = new int[Measure.values().length];

    GameProfile() {}

    public static GameProfile of(Game game) {
        return until(game, Long.MAX_VALUE);
    }

    /** Returns the profile of the input, and of the play up to and including this second. */
    public static GameProfile until(Game game, long second) {
        return GameProfiler.profile(game, second);
    }

    public boolean has(Feature feature, Phase phase) {
        return has(situation(feature, phase));
    }

    public boolean has(int situation) {
        return situations[situation];
    }

    public int get(Measure measure) {
        return measures[measure.ordinal()];
    }

    void add(Feature feature, Phase phase) {
        situations[situation(feature, Phase.ANY_TIME)] = true;
        situations[situation(feature, phase)] = true;
    }

    void raise(Measure measure, int value) {
        measures[measure.ordinal()] = Math.max(get(measure), value);
    }

    private static int situation(Feature feature, Phase phase) {
        return feature.ordinal() * PHASES + phase.ordinal();
    }
}
