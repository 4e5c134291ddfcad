package snake.solver.diagnosis;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;
import snake.solver.diagnosis.mistake.Hypothesis;
import snake.solver.diagnosis.mistake.MistakenPlayer;
import snake.solver.diagnosis.probe.Probes;

/**
 * Finds a known mistake in a program that has another bug too, so that no mistake gives all of its answers.
 *
 * <p>Giving most of the wrong answers is weak evidence, as most wrong snakes die early and in the same few ways. So the
 * mistake must also beat each rival, which is every other known mistake and the right program. It wins a game in which
 * the program gives its answer and not the rival's, and loses one the other way round. The other bug's answers are
 * seldom those of any rival, and so count for neither.
 */
final class LikelyMistakeSearch {
    private static final int MIN_WINS = 5;
    private static final int MIN_WINS_FOR_EACH_LOSS = 7;

    /** The mistake must give at least this many wrong answers that no rival gives. */
    private static final int MIN_ANSWERS_OF_ITS_OWN = 3;

    /** These attempts exclude crashes, which hide the answer, and games picked to fail, which would skew the counts. */
    private final List<GradedAttempt> answered;

    /** Marks the attempts that passed. Every bit set in this class holds indexes into {@link #answered}. */
    private final BitSet right;

    private LikelyMistakeSearch(List<GradedAttempt> attempts) {
        // Taking one answer for each game bounds the work, however many answers a caller sends.
        Set<Game> seen = new HashSet<>();
        this.answered = attempts.stream()
                .filter(attempt -> !attempt.crashed() && Probes.isAskedOfEveryProgram(attempt.game()))
                .filter(attempt -> seen.add(attempt.game()))
                .toList();
        this.right = where(GradedAttempt::passed);
    }

    static @Nullable MistakenPlayer find(List<GradedAttempt> attempts) {
        LikelyMistakeSearch search = new LikelyMistakeSearch(attempts);
        return playersOf(hypothesis -> !hypothesis.isEasilyImitated())
                .filter(search::givesMostWrongAnswers)
                .max(Comparator.comparingInt(
                        player -> search.reproducedBy(player).cardinality()))
                .filter(search::beatsEveryRival)
                .orElse(null);
    }

    private boolean givesMostWrongAnswers(MistakenPlayer player) {
        int explained = where(attempt -> !attempt.passed() && attempt.isReproducedBy(player))
                .cardinality();
        return explained >= MIN_WINS && 2 * explained > answered.size() - right.cardinality();
    }

    private boolean beatsEveryRival(MistakenPlayer suspect) {
        BitSet reproduced = reproducedBy(suspect);
        BitSet explained = without(reproduced, right);
        List<BitSet> rivals = Stream.concat(
                        Stream.of(right),
                        playersOf(hypothesis -> !hypothesis.mistakes().equals(suspect.mistakes()))
                                .map(this::reproducedBy))
                .toList();
        BitSet ofItsOwn = explained;
        for (BitSet rival : rivals) {
            int wins = without(reproduced, rival).cardinality();
            int losses = without(rival, reproduced).cardinality();
            if (without(explained, rival).cardinality() < MIN_WINS || wins < MIN_WINS_FOR_EACH_LOSS * losses) {
                return false;
            }
            ofItsOwn = without(ofItsOwn, rival);
        }
        return ofItsOwn.cardinality() >= MIN_ANSWERS_OF_ITS_OWN;
    }

    private static Stream<MistakenPlayer> playersOf(Predicate<Hypothesis> test) {
        return Hypothesis.SINGLES.stream().filter(test).flatMap(hypothesis -> hypothesis.variants().stream());
    }

    private BitSet reproducedBy(MistakenPlayer player) {
        return where(attempt -> attempt.isReproducedBy(player));
    }

    private BitSet where(Predicate<GradedAttempt> test) {
        BitSet indexes = new BitSet();
        IntStream.range(0, answered.size())
                .filter(i -> test.test(answered.get(i)))
                .forEach(indexes::set);
        return indexes;
    }

    private static BitSet without(BitSet one, BitSet other) {
        BitSet result = (BitSet) one.clone();
        result.andNot(other);
        return result;
    }
}
