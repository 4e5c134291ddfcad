package snake.solver.diagnosis.probe;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Limits;
import snake.core.game.Turn;
import snake.solver.diagnosis.condition.ProfiledGame;
import snake.solver.diagnosis.mistake.MistakenPlayer;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.TestCase;

/** Picks the games on which a mistake that fits so far is most likely to stop fitting. */
final class RefutingGames {
    /** If more mistakes than this fit, only the first few are told apart in one round. */
    private static final int MATCHES_COMPARED = 6;

    private static final int GAMES_THAT_TELL_APART = 4;
    private static final int PROLONGED_GAMES = 30;
    private static final int TURNS_TRIED = 40;

    private RefutingGames() {}

    /** Returns the games to try, or an empty list once the mistakes have fitted all of them. */
    static List<Game> of(List<MistakenPlayer> matches, Probes probes) {
        if (matches.isEmpty()) {
            return List.of();
        }
        List<Game> tellingApart = tellingApart(matches, probes.untriedPool());
        if (!tellingApart.isEmpty()) {
            return tellingApart;
        }
        MistakenPlayer match = matches.get(0);
        return probes.interleaved(List.of(
                CoveringGames.within(game -> fails(match, game), probes.tried(), probes.untriedPool()),
                CoveringGames.within(game -> !fails(match, game), probes.tried(), probes.untriedPool()),
                prolonged(match).stream().filter(probes::isUntried).toList()));
    }

    private static boolean fails(MistakenPlayer match, ProfiledGame game) {
        return !Objects.equals(match.answerTo(game.game()), game.endTime());
    }

    /** Returns the games on which the mistakes give the most different answers, or nothing if they never differ. */
    private static List<Game> tellingApart(List<MistakenPlayer> matches, List<ProfiledGame> untried) {
        record Split(Game game, long answers) {}
        if (matches.size() == 1) {
            return List.of();
        }
        List<MistakenPlayer> compared = matches.subList(0, Math.min(matches.size(), MATCHES_COMPARED));
        return untried.stream()
                .filter(game -> game.endTime() < TestCase.LONG_GAME_SECONDS)
                .map(ProfiledGame::game)
                .map(game -> new Split(
                        game,
                        compared.stream()
                                .map(match -> match.answerTo(game))
                                .distinct()
                                .count()))
                .filter(split -> split.answers() > 1)
                .sorted(Comparator.comparingLong(Split::answers).reversed())
                .limit(GAMES_THAT_TELL_APART)
                .map(Split::game)
                .toList();
    }

    /**
     * A mistaken snake seldom lives long in a game that was made for the right one, so a bug that only starts out like
     * the mistake goes unseen. These games steer the mistaken snake on, long after it has gone wrong.
     */
    private static List<Game> prolonged(MistakenPlayer match) {
        Random random = RandomCases.randomFor(0);
        return GamePool.GAMES.stream()
                .filter(game -> fails(match, game))
                .limit(PROLONGED_GAMES)
                .map(game -> prolong(game.game(), match, random))
                .toList();
    }

    private static Game prolong(Game start, MistakenPlayer match, Random random) {
        Game game = start;
        long seconds = match.secondsIn(game);
        for (int i = 0; i < TURNS_TRIED; i++) {
            long time = seconds - 1 - random.nextInt(2);
            Direction side = random.nextBoolean() ? Direction.LEFT : Direction.RIGHT;
            List<Turn> turns = new ArrayList<>(
                    game.turns().stream().filter(turn -> turn.time() < time).toList());
            turns.add(new Turn(time, side));
            if (time >= 1 && turns.size() <= Limits.CONTEST.maxTurns() && time <= Limits.CONTEST.maxTime()) {
                Game longer = Game.of(game.boardSize(), game.apples(), turns);
                long played = match.secondsIn(longer);
                if (played > seconds) {
                    game = longer;
                    seconds = played;
                }
            }
        }
        return game;
    }
}
