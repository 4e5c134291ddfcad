package snake.cli.verdict;

/** A way to fail a case. The names are the codes in the JSON report, and the most telling comes first. */
public enum Symptom {
    /** Every case got the same output. */
    SAME_ANSWER,
    WRONG_ANSWER,
    CRASH,
    NO_NUMBER,
    TIME_LIMIT,
    ENDLESS_OUTPUT,
    /** There is more in the output than the answer. */
    EXTRA_OUTPUT
}
