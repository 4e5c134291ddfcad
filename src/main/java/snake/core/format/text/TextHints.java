package snake.core.format.text;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Hint;

/**
 * Searches a text that could not be read for the likely cause. The fault itself says only where the values stopped
 * fitting, which is often a line or two below the cause.
 */
final class TextHints {
    /**
     * Only this many lines are searched around the game's start and above the fault, so a long text is refused quickly.
     */
    private static final int NEAR = 300;

    private static final int GAMES_TO_TELL_A_FORMAT = 10;

    private static final Pattern ESCAPED_LINE_END = Pattern.compile("[0-9] *+(\\\\r)?\\\\n");
    /**
     * Matches a number with thousands separators. After a space, only a leading zero tells a group from a new value.
     */
    private static final Pattern THOUSANDS =
            Pattern.compile("(?<![0-9,])[1-9][0-9]{0,2}(,[0-9]{3}| 0[0-9]{2})++(?![0-9])");
    /** Matches an apple as a spreadsheet saves it, such as {@code 3,400}. */
    private static final Pattern TWO_CELLS = Pattern.compile("[0-9]++,[1-9][0-9]*+[ ,]*");
    /** Matches values that stand behind the mark of a comment, a quote or a list. */
    private static final Pattern MARKED = Pattern.compile("(#++|//++|[^\\p{L}\\p{N} ]++(?= )) *+[0-9][0-9LDR ,]*");

    /** Matches a turn without its space, such as {@code 8D}, if it stands before any comment. */
    private static final Pattern JOINED_TURN =
            Pattern.compile("^(?:[^#/]*?[ ,])??([0-9]++)((?i:left|right|[LDR]))(?![^ ,])");

    private static final Pattern LABELLED = Pattern.compile(".*[:=] *+[0-9]++[ ,]*");

    private final Fault fault;
    private final int gameStart;
    private final int lastLine;
    private @Nullable TextLine suspiciousTitle;
    private boolean inGame;

    /**
     * @param fault where the structure broke
     * @param gameStart the first line of the broken game, or of the titles above it
     * @param lastLine the line at which reading stopped
     */
    TextHints(Fault fault, int gameStart, int lastLine) {
        this.fault = fault;
        this.gameStart = gameStart;
        this.lastLine = lastLine;
    }

    /** Returns the fault, with the likely cause added if one is found. The fault's code does not change. */
    Fault explain(TextSource text, ContestProblem problem, Strictness strictness) {
        if (fault.code() == FaultCode.NOT_TEXT || fault.code() == FaultCode.PARSER_LIMIT) {
            return fault;
        }
        Token count = countOfGames(text, problem);
        if (count != null) {
            return fault.reworded("text.gameCount", count.quoted())
                    .at("", count.line())
                    .withHint(Hint.LIKELY_GAME_COUNT);
        }
        boolean is3190 = problem == ContestProblem.PROBLEM_3190;
        // The strict rules belong to problem 3190 alone, so the other format is suggested only without them.
        if (strictness == Strictness.LENIENT
                && isValidAs(is3190 ? ContestProblem.PROBLEM_10875 : ContestProblem.PROBLEM_3190, text)) {
            return fault.withHint(is3190 ? Hint.FITS_10875 : Hint.FITS_3190);
        }
        return causeInLines(new TextTokens(text));
    }

    /** Returns the number on the text's first line if exactly that many games follow it, and otherwise null. */
    private static @Nullable Token countOfGames(TextSource text, ContestProblem problem) {
        TextTokens tokens = new TextTokens(text);
        Notes notes = Notes.unchecked(tokens);
        try {
            notes.skipAboveGame();
            Token first = tokens.atEnd() ? null : tokens.next();
            Long count = first != null && first.endsLine() ? first.number() : null;
            if (count == null || count < 1) {
                return null;
            }
            for (long game = 0; game < count; game++) {
                notes.skipAboveGame();
                TextGameReader.read(tokens, problem, Strictness.LENIENT);
                notes.skipBelowGame();
            }
            return tokens.atEnd() ? first : null;
        } catch (BadInputException broken) {
            return null;
        }
    }

    private static boolean isValidAs(ContestProblem other, TextSource text) {
        TextTokens tokens = new TextTokens(text);
        boolean valid = !tokens.atEnd();
        for (int game = 0; game < GAMES_TO_TELL_A_FORMAT && valid && !tokens.atEnd(); game++) {
            valid = skipValidGame(tokens, other);
        }
        return valid;
    }

    static boolean skipValidGame(TextTokens tokens, ContestProblem problem) {
        try {
            Notes.unchecked(tokens).skipAboveGame();
            TextGameReader.read(tokens, problem, Strictness.LENIENT).toRequest().toGame(Strictness.LENIENT);
            Notes.unchecked(tokens).skipBelowGame();
            return true;
        } catch (BadInputException broken) {
            return false;
        }
    }

    private Fault causeInLines(TextTokens tokens) {
        for (; !tokens.atEnd() && tokens.line() <= lastLine; tokens.skipLine()) {
            boolean near = Math.abs(tokens.line() - gameStart) < NEAR || lastLine - tokens.line() < NEAR;
            Fault explained = near ? causeIn(tokens.peekLine()) : null;
            if (explained != null) {
                return explained;
            }
            if (near && brokeTheGameAsNote(tokens.peekLine())) {
                int note = tokens.line();
                Notes.unchecked(tokens).skipBelowGame();
                // If no value follows the note, it stands below the game and is not to blame, even if the game is too
                // short.
                return tokens.atEnd() ? fault : fault.reworded("text.noteInside", fault, note);
            }
        }
        if (suspiciousTitle == null) {
            return fault;
        }
        Fault marked = inGame ? null : markBefore(suspiciousTitle);
        String title = Fault.quote(suspiciousTitle.text().strip());
        return marked != null ? marked : fault.reworded("text.skippedTitle", fault, suspiciousTitle.number(), title);
    }

    private @Nullable Fault causeIn(TextLine line) {
        String text = line.text();
        boolean isFirstOfGame = !inGame && line.number() >= gameStart && !line.isTitleOrNote();
        inGame |= isFirstOfGame;

        // A grouped number shifts all the values after it, so it may break a later game of a batch.
        String grouped = groupedNumber(line, isFirstOfGame);
        if (grouped != null) {
            return fault.reworded("text.thousands", fault, line.number(), Fault.quote(grouped))
                    .withHint(Hint.THOUSANDS_SEPARATOR);
        }
        if (line.number() < gameStart) {
            return null;
        }
        if (text.contains("{")) {
            return fault.reworded("text.likeJson", fault).withHint(Hint.LIKELY_JSON);
        }
        if (text.contains("\\") && ESCAPED_LINE_END.matcher(text).find()) {
            return fault.reworded("text.escapedLineEnds").withHint(Hint.ESCAPED_LINE_ENDS);
        }
        if (isFirstOfGame) {
            Fault marked = markBefore(line);
            return marked != null ? marked : missingSpaceIn(line);
        }
        if (!inGame) {
            suspiciousTitle = isSuspicious(line) ? line : suspiciousTitle;
            return null;
        }
        return missingSpaceIn(line);
    }

    private boolean brokeTheGameAsNote(TextLine line) {
        boolean belowTheGame = fault.code() == FaultCode.TRAILING_CONTENT && line.number() > fault.line();
        return inGame && !belowTheGame && (line.number() == fault.line() || line.number() == lastLine) && line.isNote();
    }

    private @Nullable Fault missingSpaceIn(TextLine line) {
        Matcher turn = JOINED_TURN.matcher(line.text());
        if (!turn.find() || line.isNote()) {
            return null;
        }
        return fault.reworded("text.missingSpace", Fault.quote(turn.group(1)), turn.group(2))
                .at(requireNonNullElse(fault.pointer(), ""), line.number())
                .withHint(Hint.MISSING_SPACE);
    }

    private @Nullable Fault markBefore(TextLine line) {
        Matcher marked = MARKED.matcher(line.text());
        return marked.matches() ? fault.reworded("text.markedLines", Fault.quote(marked.group(1))) : null;
    }

    private static boolean isSuspicious(TextLine title) {
        return !title.isNote()
                || MARKED.matcher(title.text()).matches()
                || LABELLED.matcher(title.text()).matches();
    }

    private static @Nullable String groupedNumber(TextLine line, boolean isFirstOfGame) {
        if (!Character.isDigit(line.text().charAt(0))) {
            return null;
        }
        Matcher number = THOUSANDS.matcher(line.text());
        return number.find()
                        && (isFirstOfGame || !TWO_CELLS.matcher(line.text()).matches())
                ? number.group()
                : null;
    }
}
