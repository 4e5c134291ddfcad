package snake.core.game.fault;

/** These codes say what is wrong with an input. */
public enum FaultCode implements Fault.Code {
    EMPTY_BODY,
    NOT_TEXT,
    MALFORMED_JSON,
    PARSER_LIMIT,
    TRAILING_CONTENT,
    COUNT_MISMATCH,
    MISSING,
    WRONG_TYPE,
    UNKNOWN_MEMBER,
    REPEATED_MEMBER,
    NOT_AN_INTEGER,
    OUT_OF_RANGE,
    UNKNOWN_VALUE,
    TOO_MANY,
    TOO_FEW,
    DUPLICATE_APPLE,
    APPLE_ON_START,
    TIME_NOT_INCREASING,
    NOT_IN_CONTEST,
    TRACE_TOO_LARGE
}
