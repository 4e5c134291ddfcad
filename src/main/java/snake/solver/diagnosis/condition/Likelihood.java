package snake.solver.diagnosis.condition;

/**
 * Scores how well a condition accounts for the failures, as the natural logarithm of their probability. A bug often
 * goes unseen in a game that triggers it, so games that meet the condition may fail at any rate. Games that do not meet
 * it are expected never to fail.
 */
final class Likelihood {
    private static final double CHANCE_THAT_ALL_FAIL_INSIDE = 0.35;
    private static final double CHANCE_THAT_NONE_FAILS_OUTSIDE = 0.9;

    /** Games count less once there are more than this many failures and as many passes. */
    private static final int GAMES_IN_FULL = 20;

    private static final double UNCOVERED_PENALTY = 2.5;

    private final int games;
    private final int failures;
    private final double[] logFactorials;

    Likelihood(int games, int failures) {
        this.games = games;
        this.failures = failures;
        this.logFactorials = new double[games + 2];
        for (int n = 2; n < logFactorials.length; n++) {
            logFactorials[n] = logFactorials[n - 1] + Math.log(n);
        }
    }

    /**
     * Scores like {@link #of}, but discounts large numbers of games. With hundreds of games, some complicated condition
     * always fits a little better while saying less about the bug. A failure outside the condition still counts in
     * full.
     */
    double tempered(int gamesInside, int failuresInside) {
        double weight = Math.min(1, (double) GAMES_IN_FULL / Math.max(1, Math.min(failures, games - failures)));
        double uncovered =
                failures == failuresInside ? 0 : UNCOVERED_PENALTY * (1 + Math.log(failures - failuresInside));
        return weight * of(gamesInside, failuresInside) - (1 - weight) * uncovered;
    }

    /** Returns the score, which is negative infinity if failures are rarer inside the condition than outside. */
    double of(int gamesInside, int failuresInside) {
        if (failuresInside == 0 || (long) failuresInside * games < (long) failures * gamesInside) {
            return Double.NEGATIVE_INFINITY;
        }
        int failuresOutside = failures - failuresInside;
        return mixed(gamesInside, failuresInside, failuresInside == gamesInside, CHANCE_THAT_ALL_FAIL_INSIDE)
                + mixed(games - gamesInside, failuresOutside, failuresOutside == 0, CHANCE_THAT_NONE_FAILS_OUTSIDE);
    }

    /** Scores a mix of two assumptions: that all games go as expected, and that each fails at one unknown rate. */
    private double mixed(int tried, int failed, boolean asExpected, double chanceOfExpected) {
        double atUnknownRate = logFactorials[failed] + logFactorials[tried - failed] - logFactorials[tried + 1];
        return asExpected
                ? Math.log(chanceOfExpected + (1 - chanceOfExpected) / (tried + 1))
                : Math.log(1 - chanceOfExpected) + atUnknownRate;
    }
}
