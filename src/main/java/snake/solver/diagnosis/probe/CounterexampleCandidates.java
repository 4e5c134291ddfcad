package snake.solver.diagnosis.probe;

import static java.util.Comparator.comparingDouble;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import snake.core.game.Game;
import snake.solver.diagnosis.condition.ProfiledGame;

/**
 * Lists games that would be a smaller counterexample if they failed, the most promising first. Some are cut down from
 * the counterexample, and keep whatever makes it fail. Others come from the {@link GamePool}, and are small games that
 * no cut leads to.
 *
 * @param likely the games that stand a good chance of failing
 */
public record CounterexampleCandidates(List<Game> likely, List<Game> unlikely) {
    /** Only a few games are offered, because the first that fails makes the others pointless. */
    private static final int MAX_OFFERED = 12;

    private static final double GOOD_CHANCE = 0.3;
    /** A game from the pool is offered only if its chance of failing is at least this. A cut needs no minimum. */
    private static final double MIN_CHANCE = 0.15;
    /**
     * If the counterexample's text is longer than this, only a shorter text improves it, and smaller numbers do not.
     */
    private static final int SHORT_TEXT = 60;

    private record Offer(Game game, double chance, double gain) {}

    static CounterexampleCandidates of(
            Game counterexample,
            List<ProfiledGame> cuts,
            List<ProfiledGame> untried,
            ToDoubleFunction<ProfiledGame> chanceOfFailing) {
        int length = GameSize.textLength(counterexample);
        List<Offer> offers = Stream.concat(
                        offers(cuts, counterexample, chanceOfFailing),
                        offers(untried, counterexample, chanceOfFailing).filter(offer -> offer.chance() >= MIN_CHANCE))
                .filter(offer -> length <= SHORT_TEXT || GameSize.textLength(offer.game()) < length)
                .sorted(comparingDouble(offer -> -offer.chance() * offer.gain()))
                .distinct()
                .limit(MAX_OFFERED)
                .toList();
        return new CounterexampleCandidates(
                offers.stream()
                        .filter(offer -> offer.chance() >= GOOD_CHANCE)
                        .map(Offer::game)
                        .toList(),
                offers.stream()
                        .filter(offer -> offer.chance() < GOOD_CHANCE)
                        .map(Offer::game)
                        .toList());
    }

    private static Stream<Offer> offers(
            List<ProfiledGame> games, Game counterexample, ToDoubleFunction<ProfiledGame> chanceOfFailing) {
        double size = GameSize.weight(counterexample);
        return games.stream()
                .filter(game -> GameSize.SMALLEST_FIRST.compare(game.game(), counterexample) < 0)
                .map(game -> new Offer(
                        game.game(),
                        chanceOfFailing.applyAsDouble(game),
                        Math.log(size / GameSize.weight(game.game()))));
    }
}
