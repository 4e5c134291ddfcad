package snake.core.game.fault;

/**
 * The likely cause of a fault. What to do about it depends on where the user is, so each front end has its own advice.
 * Callers see these names, so one is never renamed or removed.
 */
public enum Hint {
    FITS_10875,
    FITS_3190,
    SEVERAL_GAMES,
    LIKELY_ANSWER,
    LIKELY_GAME_COUNT,
    LIKELY_JSON,
    ESCAPED_LINE_ENDS,
    THOUSANDS_SEPARATOR,
    MISSING_SPACE,
    LOST_LINE_ENDS,
    FORM_ENCODED,
    SHELL_QUOTES
}
