package snake.solver.diagnosis.condition;

import snake.core.game.Game;

/** The features and measures of one contest game. */
@SuppressWarnings(
        "EnumOrdinal") // They are noted in every second of thousands of games, so each is a place in an array.
public final class GameProfile {
    private static final int PHASES = Phase.values().length;

    /** How many situations there are. A situation is a feature in a phase, and has a number from 0. */
    public static final int SITUATIONS = Feature.values().length * PHASES;

    private final boolean[] situations = new boolean[SITUATIONS];
    private final int[] measures = new int[Measure.values().length];

    GameProfile() {}

    public static GameProfile of(Game game) {
        return until(game, Long.MAX_VALUE);
    }

    /** Of the input, and of the play up to and including this second. */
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
