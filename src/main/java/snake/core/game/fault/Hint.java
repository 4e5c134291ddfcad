package snake.core.game.fault;

/**
 * A hint names the likely cause of a fault. The HTTP API and the commands may each add their own advice for it. Callers
 * see these names, so one is never renamed or removed.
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
