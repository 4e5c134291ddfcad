package snake.game;

/** What kind of thing is wrong. Callers see these names, so one is never renamed or removed. */
public enum FaultCode {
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
    UNKNOWN_PARAMETER,
    REPEATED_PARAMETER,
    CONFLICTING_PARAMETERS,
    BODY_TOO_LARGE,
    BODY_TOO_SLOW,
    TRACE_TOO_LARGE,
    PICTURE_TOO_LARGE,
    BUSY
}
