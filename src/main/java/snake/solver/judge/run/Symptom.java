package snake.solver.judge.run;

/**
 * A symptom is a way in which a run can fail. The names are the codes in the JSON report, and the most informative
 * symptom comes first.
 */
public enum Symptom {
    /** Every case got the same output, and so did an empty input. */
    SAME_ANSWER,
    WRONG_ANSWER,
    /** A sanitizer reported an error, whatever the answer was. */
    UNDEFINED_BEHAVIOR,
    CRASH,
    NO_NUMBER,
    MEMORY_LIMIT,
    TIME_LIMIT,
    ENDLESS_OUTPUT,
    /** There is more in the output than the answer. */
    EXTRA_OUTPUT
}
