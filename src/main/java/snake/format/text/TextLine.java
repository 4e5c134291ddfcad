package snake.format.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The start of a line, which is enough to tell a note from a part of a game. In doubt it is a part of a game, so that a
 * slip is refused and not skipped.
 *
 * @param text not empty; all that separates values is a space or a comma
 */
record TextLine(int number, String text) {
    static final int CUT_AT = 120;

    private static final Pattern COMMENT = Pattern.compile(" #|//");

    /** {@code 15 L}, {@code 4 apples}, or a number with a slip or a unit, as in {@code 1O} and {@code 4칸}. */
    private static final Pattern STARTS_WITH_NUMBER = Pattern.compile("[0-9]++([ ,].*+|[^ ,]*+[ ,0-9LDR]*+)");

    /** {@code lS L}, {@code ten left}, and {@code # D} for a 3 that was typed with Shift. */
    private static final Pattern SHAPED_LIKE_TURN = Pattern.compile("[^ ,]++[ ,]++(?i:[LDR]|left|right)[ ,]*+");

    /** {@code input: 6 0 0}. */
    private static final Pattern ENDS_WITH_GAME = Pattern.compile("[^0-9LDR ][LDR ]*+([0-9]++ ++){2}[0-9][0-9LDR ]*+$");

    /** {@code l0 0 1 3 D}: values only, but for a letter in place of the first digit. */
    private static final Pattern MISTYPED_GAME = Pattern.compile("[lI][0-9lIoO]*+([ ,]++[0-9LDRldr]++){2,}+[ ,]*+");

    /** The mark in {@code Test #2} starts no comment. */
    private static final Pattern TITLE_COMMENT = Pattern.compile(" #(?![0-9])|//");

    /** A run of numbers and directions. A leading zero is the mark of a date. */
    private static final Pattern VALUES = Pattern.compile(
            "([1-9][0-9]*+)(?:[ ,]++(?:0|[1-9][0-9]*+)(?![0-9])|[ ,]*+(?i:left|right|[LDR])(?![\\p{L}0-9]))++");

    private static final Pattern BETWEEN_VALUES = Pattern.compile("[ ,]++|(?<=[0-9])(?=[A-Za-z])");

    /** As in {@code Example 2, 0 turns}. */
    private static final Pattern ONE_WORD = Pattern.compile(" \\p{L}++ *+");

    private static final Pattern STARTS_JSON = Pattern.compile("[^{\\p{L}]*+\\{");

    /**
     * Two Latin letters that follow no digit, are no direction and do not look like digits. Or one letter of another
     * script, but not the lone jamo that a Korean keyboard gives for L or D. A legacy encoding shows as U+FFFD.
     */
    private static final Pattern WORD = Pattern.compile(
            "(?i)(?=[^ -@])((?<![a-z0-9])(?!(left|right|[ldrio]++)(?![a-z]))[a-z]{2}|[\\p{L}\uFFFD&&[^a-zㄱ-ㅣ]])");

    /**
     * A rule or an arrow, as in {@code --- 2 ---} and {@code => 6}, or a label such as {@code [2]}. One symbol alone may
     * be a mistyped digit.
     */
    private static final Pattern SYMBOLS =
            Pattern.compile("[^\\p{L}\\p{N} ,]{2}|([^\\p{L}\\p{N} ,] *+){2,}+$|[\\[(<][0-9]++[\\])>][ ,]*+$");

    /** The start of a block of code or a comment, with values behind it. One number between marks is a label. */
    private static final Pattern OPENING_MARK =
            Pattern.compile("(/\\*++|<!--|```|''') *+(?=[0-9]++([ ,]*+$|[ ,]++([0-9#]|//)))");

    /** Whether the line cannot be part of a game, not even a mistyped one. */
    boolean isNote() {
        boolean otherEncoding = text.indexOf('\0') >= 0;
        String start = COMMENT.split(text, 2)[0];
        if (otherEncoding
                || STARTS_WITH_NUMBER.matcher(start).matches()
                || SHAPED_LIKE_TURN.matcher(start).matches()) {
            return false;
        }
        if (text.startsWith("#") || text.startsWith("//")) {
            return true;
        }
        return (WORD.matcher(start).find() || SYMBOLS.matcher(start).lookingAt())
                && !ENDS_WITH_GAME.matcher(start).find()
                && !STARTS_JSON.matcher(start).lookingAt();
    }

    /** Whether the line is skipped above a game, where it is enough to start like a title. */
    boolean isTitleOrNote() {
        return startsTitle(text.charAt(0)) || isNote();
    }

    boolean isMistypedGame() {
        // Titles are not bounded in number, so their first letter spares most of them the pattern.
        return (text.charAt(0) == 'l' || text.charAt(0) == 'I')
                && MISTYPED_GAME.matcher(text).matches();
    }

    /** The {@code input:} of {@code input: 10 0 1 3 D}; null unless a whole game follows it outside a comment. */
    @Nullable
    String labelBeforeGame(ContestProblem problem) {
        if (text.startsWith("#")
                || text.chars().noneMatch(Character::isDigit)
                || isMistypedGame()
                || openingMarkLength() > 0) {
            return null;
        }
        String line = TITLE_COMMENT.split(text, 2)[0];
        for (Matcher values = VALUES.matcher(line); values.find(); values.region(values.end(1), line.length())) {
            if (values.start() > 0 && isGame(values, line, problem)) {
                return line.substring(0, values.start()).strip();
            }
        }
        return null;
    }

    private static boolean isGame(Matcher values, String line, ContestProblem problem) {
        // Values that fill half of a line and go on where it was cut are too many to be anything else.
        if (line.length() == CUT_AT && values.start() < CUT_AT / 2 && values.end() >= CUT_AT - " right".length()) {
            return true;
        }
        boolean countsSomething = values.group().chars().noneMatch(Character::isLetter)
                && ONE_WORD.matcher(line.substring(values.end())).matches();
        return !countsSomething && problem.startsWithGame(BETWEEN_VALUES.split(values.group(), -1));
    }

    /** How much of the line comes before the values in {@code <!-- 6 0 0}, or 0 if it is no such line. */
    int openingMarkLength() {
        Matcher mark = OPENING_MARK.matcher(text);
        return mark.lookingAt() ? mark.end() : 0;
    }

    /** A title saved in a legacy encoding, such as CP949, starts with the replacement character. */
    static boolean startsTitle(int first) {
        return first == '#' || first == '\uFFFD' || Character.isLetter(first);
    }
}
