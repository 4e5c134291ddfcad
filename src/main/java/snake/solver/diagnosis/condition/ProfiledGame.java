package snake.solver.diagnosis.condition;

import snake.core.game.Game;

/** Pairs a game with its profile, so that the profile is computed only once. */
public record ProfiledGame(Game game, GameProfile profile) {
    public static ProfiledGame of(Game game) {
        return new ProfiledGame(game, GameProfile.of(game));
    }

    public long endTime() {
        return profile.get(Measure.SECONDS);
    }
}
