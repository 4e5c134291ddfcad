package snake.solver.diagnosis;

import java.util.List;

/**
 * A known mistake that gives many of a program's wrong answers but not all, so that there is another bug too.
 *
 * @param explained how many different failures it reproduces
 * @param unexplained how many it does not
 * @param conditions when the other bug shows, counted over the games whose length the mistake does not change
 */
public record LikelyMistake(
        Explanation explanation, int explained, int unexplained, List<FailureCondition> conditions) {}
