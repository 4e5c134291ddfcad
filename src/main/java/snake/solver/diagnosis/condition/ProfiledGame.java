package snake.solver.diagnosis.condition;

import snake.core.game.Game;

/** A game beside what happens in it. */
public record ProfiledGame(Game game, GameProfile profile) {
    public static ProfiledGame of(Game game) {
        return new ProfiledGame(game, GameProfile.of(game));
    }

    public long endTime() {
        return profile.get(Measure.SECONDS);
    }
}
