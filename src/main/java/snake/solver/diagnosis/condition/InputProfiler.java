package snake.solver.diagnosis.condition;

import java.util.BitSet;
import snake.core.game.Cell;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Turn;

/** Records the features and measures that can be read from a game's input without playing it. */
final class InputProfiler {
    private final GameProfile profile = new GameProfile();

    private InputProfiler() {}

    static GameProfile profile(Game game) {
        InputProfiler profiler = new InputProfiler();
        profiler.profile.raise(Measure.BOARD_SIZE, game.boardSize());
        profiler.noteApples(game);
        profiler.noteTurns(game);
        return profiler.profile;
    }

    private void noteApples(Game game) {
        int last = game.boardSize();
        BitSet rows = new BitSet();
        BitSet cols = new BitSet();
        profile.raise(Measure.APPLES_GIVEN, game.appleCount());
        note(Feature.APPLE_GIVEN, game.appleCount() > 0);
        note(Feature.SECOND_APPLE_GIVEN, game.appleCount() > 1);
        note(Feature.MORE_APPLES_THAN_TURNS, game.appleCount() > game.turnCount());
        for (Cell apple : game.apples()) {
            profile.raise(Measure.LARGEST_APPLE_COORDINATE, Math.max(apple.row(), apple.col()));
            note(Feature.APPLES_SHARE_ROW, rows.get(apple.row()));
            note(Feature.APPLES_SHARE_COLUMN, cols.get(apple.col()));
            rows.set(apple.row());
            cols.set(apple.col());
        }
        note(Feature.APPLE_IN_FIRST_ROW, rows.get(1));
        note(Feature.APPLE_IN_FIRST_COLUMN, cols.get(1));
        note(Feature.APPLE_IN_LAST_ROW, rows.get(last));
        note(Feature.APPLE_IN_LAST_COLUMN, cols.get(last));
        note(Feature.APPLE_IN_LAST_LINE, rows.get(last) || cols.get(last));
    }

    private void noteTurns(Game game) {
        profile.raise(Measure.TURNS_GIVEN, game.turnCount());
        note(Feature.SECOND_TURN_GIVEN, game.turnCount() > 1);
        note(Feature.MORE_TURNS_THAN_APPLES, game.turnCount() > game.appleCount());
        for (Turn turn : game.turns()) {
            profile.raise(Measure.LAST_TURN_TIME, (int) turn.time());
            note(turn.direction() == Direction.LEFT ? Feature.LEFT_GIVEN : Feature.RIGHT_GIVEN, true);
        }
    }

    private void note(Feature feature, boolean present) {
        if (present) {
            profile.add(feature, Phase.ANY_TIME);
        }
    }
}
