package snake.solver.diagnosis.mistake;

import static snake.core.game.Direction.LEFT;
import static snake.core.game.Direction.RIGHT;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import snake.core.game.Direction;
import snake.core.game.Game;
import snake.core.game.Heading;
import snake.solver.diagnosis.mistake.BugSwitches.AppleGoes;
import snake.solver.diagnosis.mistake.BugSwitches.BrokenTurn;
import snake.solver.diagnosis.mistake.BugSwitches.Dequeued;
import snake.solver.diagnosis.mistake.BugSwitches.TurnAtZero;
import snake.solver.diagnosis.mistake.Mistake.Variant;

/**
 * Lists the known mistakes. To add one, add an entry here, and its title and advice to
 * {@code messages/solver/mistakes}.
 *
 * <p>The first variant that fits stands for its mistake, so a variant that predicts more crashes comes first.
 */
final class Catalogue {
    static final List<Mistake> MISTAKES = List.of(
            withAndWithout("START_CELL_UNMARKED", "start", bugs -> bugs.startMarked = false, Catalogue::freeTailLast),
            withAndWithout("TAIL_MOVES_FIRST", "body", bugs -> bugs.mayEnterTail = true, Catalogue::freeTailLast),
            Mistake.of(
                    "APPLE_STAYS",
                    "eating",
                    appleGoes(AppleGoes.NEVER),
                    appleGoes(AppleGoes.NEVER).and(bugs -> bugs.appleHidesBody = true)),
            Mistake.of(
                    "APPLE_CELL_UNMARKED",
                    "eating",
                    appleGoes(AppleGoes.WITH_THE_TAIL).and(bugs -> bugs.appleHidesBody = true),
                    Catalogue::leaveMealCellUnmarked,
                    bugs -> {
                        leaveMealCellUnmarked(bugs);
                        freeTailLast(bugs);
                    }),
            Mistake.of("ROW_COL_SWAPPED", "apple order", bugs -> bugs.applesTransposed = true),
            withAndWithout("APPLES_OFF_BY_ONE", "apple base", bugs -> bugs.appleShift = 1, Catalogue::crashPastBoard),
            Mistake.of(
                    "TURN_EARLY",
                    "turn second",
                    early(TurnAtZero.MADE),
                    early(TurnAtZero.STALLS_THE_QUEUE),
                    early(TurnAtZero.SKIPPED)),
            Mistake.of("TURN_LATE", "turn second", bugs -> bugs.turnDelay = 1),
            Mistake.of("TIMES_RELATIVE", "turn clock", bugs -> bugs.timesRelative = true),
            Mistake.of("TURNS_SWAPPED", "turn side", turnsTo(LEFT, RIGHT).and(turnsTo(RIGHT, LEFT))),
            Mistake.of("ENDS_AFTER_FIRST_TURN", "turn side", turnsTo(RIGHT, LEFT)),
            Mistake.of("TURNS_ALL_RIGHT", "turn side", turnsTo(LEFT, RIGHT)),
            withAndWithout("LEFT_TURNS_IGNORED", "turn side", ignores(LEFT), Catalogue::stallOnIgnoredTurn),
            withAndWithout("RIGHT_TURNS_IGNORED", "turn side", ignores(RIGHT), Catalogue::stallOnIgnoredTurn),
            Mistake.of("NEVER_TURNS", "turn side", ignores(LEFT).and(ignores(RIGHT))),
            Mistake.of("FIRST_TURN_ONLY", "turn clock", bugs -> bugs.maxTurns = 1),
            new Mistake("HEADING_OUT_OF_RANGE", "turn side", brokenTurns()),
            Mistake.of("STOPS_AT_LAST_TURN", "stopping", stopsAfter(0), stopsAfter(1)),
            Mistake.of("TURN_LIST_OVERRUN", "stopping", crashesAfter(0), crashesAfter(1)),
            new Mistake("TOO_FEW_SECONDS", Mistake.NEVER_PAIRED, timeLimits()),
            Mistake.of("ENDS_AT_ONCE", Mistake.NEVER_PAIRED, endsIn(1), endsIn(2)),
            Mistake.of("NEVER_HITS_ITSELF", "body", bugs -> bugs.bodyChecked = false),
            Mistake.of("TAIL_NEVER_MOVES", "body", dequeues(Dequeued.NONE)),
            Mistake.of("WRONG_END_REMOVED", "body", dequeues(Dequeued.NEW_HEAD), dequeues(Dequeued.OLD_HEAD)),
            Mistake.of("WALL_TOO_NEAR", "far wall", bugs -> bugs.extraLines = -1),
            withAndWithout("WALL_TOO_FAR", "far wall", bugs -> bugs.extraLines = 1, Catalogue::crashPastBoard),
            Mistake.of("WALL_AT_ZERO_MISSING", "near wall", bugs -> bugs.firstLine = 0),
            Mistake.of("LAST_SECOND_UNCOUNTED", "answer", bugs -> bugs.answerShift = -1),
            Mistake.of("ONE_SECOND_EXTRA", "answer", bugs -> bugs.answerShift = 1));

    /**
     * Many other bugs give nearly the same answers as these mistakes: a wrong table of directions, for example, also
     * ends most games at once. So these are named only if they give every answer.
     */
    static final Set<String> EASILY_IMITATED = Set.of(
            "ENDS_AT_ONCE",
            "ENDS_AFTER_FIRST_TURN",
            "NEVER_TURNS",
            "HEADING_OUT_OF_RANGE",
            "STOPS_AT_LAST_TURN",
            "TOO_FEW_SECONDS",
            "NEVER_HITS_ITSELF",
            "TAIL_NEVER_MOVES",
            "WALL_TOO_NEAR");

    private Catalogue() {}

    /** Returns a mistake with two variants: one with a habit that is harmless by itself, and one without it. */
    private static Mistake withAndWithout(String id, String topic, Variant mistake, Variant habit) {
        return Mistake.of(id, topic, mistake.and(habit), mistake);
    }

    private static Variant appleGoes(AppleGoes when) {
        return bugs -> bugs.appleGoes = when;
    }

    private static Variant early(TurnAtZero atZero) {
        return bugs -> {
            bugs.turnDelay = -1;
            bugs.turnAtZero = atZero;
        };
    }

    private static Variant stopsAfter(int seconds) {
        return bugs -> bugs.secondsAfterLastTurn = seconds;
    }

    private static Variant crashesAfter(int seconds) {
        return stopsAfter(seconds).and(bugs -> bugs.printsWhenStopped = false);
    }

    private static Variant turnsTo(Direction given, Direction made) {
        return bugs -> bugs.sides.put(given, made);
    }

    private static Variant ignores(Direction side) {
        return bugs -> bugs.sides.remove(side);
    }

    /**
     * Returns variants for all eight turns, since the order of a program's table of headings decides which one breaks.
     */
    private static List<Variant> brokenTurns() {
        List<Variant> variants = new ArrayList<>();
        for (boolean crashes : List.of(true, false)) {
            for (Heading from : Heading.values()) {
                for (Direction side : Direction.values()) {
                    // Ending after a right turn from east is ENDS_AFTER_FIRST_TURN.
                    if (crashes || from != Heading.EAST || side != RIGHT) {
                        variants.add(bugs -> bugs.brokenTurn = new BrokenTurn(from, side, crashes));
                    }
                }
            }
        }
        return variants;
    }

    /**
     * Returns limits of about N² or 100 seconds. Each is tested either in every second, or only from the last turn on.
     */
    private static List<Variant> timeLimits() {
        List<Variant> variants = new ArrayList<>();
        for (ToLongFunction<Game> limit :
                List.<ToLongFunction<Game>>of(game -> (long) game.boardSize() * game.boardSize(), game -> 100)) {
            for (int extra : List.of(-1, 0, 1, 2)) {
                Variant whole = bugs -> bugs.maxSeconds = game -> limit.applyAsLong(game) + extra;
                Variant lastPart = bugs -> bugs.maxSeconds = game -> Math.max(
                        limit.applyAsLong(game) + extra,
                        game.turn(game.turnCount() - 1).time());
                Variant silent = bugs -> bugs.printsWhenStopped = false;
                variants.addAll(List.of(whole.and(silent), lastPart.and(silent), whole, lastPart));
            }
        }
        return variants;
    }

    private static Variant endsIn(int second) {
        return bugs -> bugs.maxSeconds = game -> second;
    }

    private static Variant dequeues(Dequeued cell) {
        return bugs -> bugs.dequeued = cell;
    }

    private static void stallOnIgnoredTurn(BugSwitches bugs) {
        bugs.ignoredTurnStalls = true;
    }

    private static void leaveMealCellUnmarked(BugSwitches bugs) {
        bugs.mealCellMarked = false;
    }

    private static void freeTailLast(BugSwitches bugs) {
        bugs.tailFreedLast = true;
    }

    private static void crashPastBoard(BugSwitches bugs) {
        bugs.crashesPastBoard = true;
    }
}
