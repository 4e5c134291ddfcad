package snake.solver.diagnosis;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;
import snake.solver.diagnosis.condition.GameProfile;
import snake.solver.diagnosis.condition.Observation;
import snake.solver.diagnosis.condition.ProfiledGame;

/** Holds the attempts so far, with the most informative first. An attempt that was sent twice counts once. */
public final class AttemptHistory {
    /** Little that is new happens after this second, so a program that stops later counts as playing the whole game. */
    private static final int MAX_EARLY_STOP_SECOND = 500;

    private record Key(Game game, @Nullable Long answer) {}

    private record Entry(GradedAttempt attempt, ProfiledGame game, GameProfile played) {
        static Entry of(GradedAttempt attempt) {
            ProfiledGame game = ProfiledGame.of(attempt.game());
            Long answer = attempt.answer();
            if (answer == null || answer <= 0 || answer >= Math.min(attempt.endTime() - 1, MAX_EARLY_STOP_SECOND)) {
                return new Entry(attempt, game, game.profile());
            }
            // The profile covers one second more, because the program may not count its last second.
            return new Entry(attempt, game, GameProfile.until(attempt.game(), answer + 1));
        }
    }

    private final List<Entry> entries;

    AttemptHistory(List<GradedAttempt> attempts) {
        Set<Key> seen = new HashSet<>();
        this.entries = attempts.stream()
                .filter(attempt -> seen.add(new Key(attempt.game(), attempt.answer())))
                .sorted(GradedAttempt.MOST_TELLING_FIRST)
                .map(Entry::of)
                .toList();
    }

    List<GradedAttempt> attempts() {
        return entries.stream().map(Entry::attempt).toList();
    }

    List<GradedAttempt> attemptsWhere(Predicate<GameProfile> test) {
        return entries.stream()
                .filter(entry -> test.test(entry.game().profile()))
                .map(Entry::attempt)
                .toList();
    }

    List<ProfiledGame> games() {
        return entries.stream().map(Entry::game).toList();
    }

    int size() {
        return entries.size();
    }

    List<Observation> observations(Predicate<GradedAttempt> included, Predicate<GradedAttempt> failed) {
        return entries.stream()
                .filter(entry -> included.test(entry.attempt()))
                .map(entry -> new Observation(entry.game().profile(), entry.played(), failed.test(entry.attempt())))
                .toList();
    }
}
