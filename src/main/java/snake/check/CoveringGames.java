package snake.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import snake.check.condition.GameProfile;
import snake.game.Game;

/**
 * Tests a claim of the form "the program fails these games, and no others" in every situation: each event is to be
 * tried in games on both sides of the claim.
 */
final class CoveringGames {
    private static final int TRIES_PER_EVENT = 2;

    private CoveringGames() {}

    /** The games that are still missing on one side of the claim. */
    static List<Game> within(Predicate<ProfiledGame> side, AttemptHistory history, List<ProfiledGame> untried) {
        int[] tries = new int[GameProfile.EVENT_CODES];
        for (ProfiledGame game : history.games()) {
            addIfNeeded(game, side, tries);
        }
        List<Game> missing = new ArrayList<>();
        for (ProfiledGame game : untried) {
            if (addIfNeeded(game, side, tries)) {
                missing.add(game.game());
            }
        }
        return missing;
    }

    private static boolean addIfNeeded(ProfiledGame game, Predicate<ProfiledGame> side, int[] tries) {
        boolean needed = game.profile().hasEvent(code -> tries[code] < TRIES_PER_EVENT) && side.test(game);
        if (needed) {
            game.profile().eventCodes().forEach(code -> tries[code]++);
        }
        return needed;
    }
}
