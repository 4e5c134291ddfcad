package snake.core.game.fault;

/** A term is a word that a fault's message names. It is translated with the message. */
public enum Term {
    BOARD_SIZE,
    HALF_SIZE,
    ROW,
    COLUMN,
    TIME,
    DIRECTION,
    GROWTH,
    START,
    APPLE,
    APPLES,
    APPLE_COUNT,
    TURN,
    TURNS,
    TURN_COUNT,
    GAME,
    GAMES,
    ATTEMPT,
    ATTEMPTS,
    INPUT,
    ANSWER,
    REQUEST;

    /** Returns the term for the member that a JSON Pointer into a request points at. */
    public static Term at(String pointer) {
        // An element of a list is known by the list's name and a slash.
        String path = pointer.replaceAll("[0-9]+$", "");
        return switch (path.substring(path.lastIndexOf('/', path.length() - 2) + 1)) {
            case "boardSize" -> BOARD_SIZE;
            case "apples" -> APPLES;
            case "apples/" -> APPLE;
            case "row" -> ROW;
            case "col" -> COLUMN;
            case "turns" -> TURNS;
            case "turns/" -> TURN;
            case "time" -> TIME;
            case "direction" -> DIRECTION;
            case "start" -> START;
            case "growth" -> GROWTH;
            case "games" -> GAMES;
            case "attempts" -> ATTEMPTS;
            case "attempts/" -> ATTEMPT;
            case "input" -> INPUT;
            case "answer" -> ANSWER;
            default -> REQUEST;
        };
    }
}
