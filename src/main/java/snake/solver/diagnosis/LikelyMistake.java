package snake.solver.diagnosis;

import java.util.List;

/**
 * A likely mistake gives many of a program's wrong answers but not all, so the program has another bug too.
 *
 * @param explained how many different failures the mistake reproduces
 * @param unexplained how many failures it does not reproduce
 * @param conditions when the other bug shows, counted over the games whose length the mistake does not change
 */
public record LikelyMistake(
        Explanation explanation, int explained, int unexplained, List<FailureCondition> conditions) {}
