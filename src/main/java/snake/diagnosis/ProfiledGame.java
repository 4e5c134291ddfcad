package snake.diagnosis;

import snake.diagnosis.condition.GameProfile;
import snake.diagnosis.condition.Measure;
import snake.game.Game;

/** A game beside what happens in it. */
record ProfiledGame(Game game, GameProfile profile) {
    static ProfiledGame of(Game game) {
        return new ProfiledGame(game, GameProfile.of(game));
    }

    long endTime() {
        return profile.get(Measure.SECONDS);
    }
}
