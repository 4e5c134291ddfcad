package snake.solver.diagnosis.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import snake.core.game.Game;
import snake.solver.diagnosis.condition.GameProfile;
import snake.solver.diagnosis.condition.ProfiledGame;

/**
 * Picks games to test a claim of the form "the program fails these games, and no others". Each feature should be tried
 * both in games that the claim covers and in games that it does not.
 */
final class CoveringGames {
    private static final int TRIES_PER_SITUATION = 2;

    private final Predicate<ProfiledGame> side;
    private final int[] tries = new int[GameProfile.SITUATIONS];

    private CoveringGames(Predicate<ProfiledGame> side) {
        this.side = side;
    }

    /** Returns the untried games that fill the gaps on one side of the claim. */
    static List<Game> within(Predicate<ProfiledGame> side, List<ProfiledGame> tried, List<ProfiledGame> untried) {
        CoveringGames covering = new CoveringGames(side);
        tried.forEach(covering::countIfNeeded);
        List<Game> missing = new ArrayList<>();
        for (ProfiledGame game : untried) {
            if (covering.countIfNeeded(game)) {
                missing.add(game.game());
            }
        }
        return missing;
    }

    private boolean countIfNeeded(ProfiledGame game) {
        if (!hasRareSituation(game.profile()) || !side.test(game)) {
            return false;
        }
        for (int situation = 0; situation < tries.length; situation++) {
            tries[situation] += game.profile().has(situation) ? 1 : 0;
        }
        return true;
    }

    private boolean hasRareSituation(GameProfile game) {
        for (int situation = 0; situation < tries.length; situation++) {
            if (tries[situation] < TRIES_PER_SITUATION && game.has(situation)) {
                return true;
            }
        }
        return false;
    }
}
