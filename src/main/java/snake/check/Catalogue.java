package snake.check;

import java.util.List;
import snake.check.Mistake.Variant;
import snake.check.Rules.AppleGoes;
import snake.check.Rules.TurnAtZero;

/**
 * The known mistakes. To add one, add an entry here and its title and advice to {@code messages/mistakes}.
 *
 * <p>The first variant that fits stands for its mistake, so one that predicts more crashes comes first.
 */
final class Catalogue {
    static final List<Mistake> MISTAKES = List.of(
            withAndWithout("START_CELL_UNMARKED", "start", rules -> rules.startMarked = false, Catalogue::freeTailLast),
            withAndWithout("TAIL_MOVES_FIRST", "body", rules -> rules.mayEnterTail = true, Catalogue::freeTailLast),
            Mistake.of(
                    "APPLE_STAYS",
                    "eating",
                    appleGoes(AppleGoes.NEVER),
                    appleGoes(AppleGoes.NEVER).and(rules -> rules.appleHidesBody = true),
                    appleGoes(AppleGoes.WITH_THE_TAIL).and(rules -> rules.appleHidesBody = true)),
            Mistake.of("ROW_COL_SWAPPED", "apple order", rules -> rules.applesTransposed = true),
            withAndWithout("APPLES_OFF_BY_ONE", "apple base", rules -> rules.appleShift = 1, Catalogue::crashPastBoard),
            Mistake.of(
                    "TURN_EARLY",
                    "turn second",
                    early(TurnAtZero.MADE),
                    early(TurnAtZero.STALLS_THE_QUEUE),
                    early(TurnAtZero.SKIPPED)),
            Mistake.of("TURN_LATE", "turn second", rules -> rules.turnDelay = 1),
            Mistake.of("TIMES_RELATIVE", "turn clock", rules -> rules.timesRelative = true),
            Mistake.of("TURNS_SWAPPED", "turn side", rules -> rules.turnsSwapped = true),
            Mistake.of("STOPS_AT_LAST_TURN", "last turn", stopsAfter(0), stopsAfter(1)),
            Mistake.of("TURN_LIST_OVERRUN", "last turn", crashesAfter(0), crashesAfter(1)),
            Mistake.of("NEVER_HITS_ITSELF", "body", rules -> rules.bodyChecked = false),
            Mistake.of("TAIL_NEVER_MOVES", "body", rules -> rules.tailMoves = false),
            Mistake.of("WALL_TOO_NEAR", "far wall", rules -> rules.extraLines = -1),
            withAndWithout("WALL_TOO_FAR", "far wall", rules -> rules.extraLines = 1, Catalogue::crashPastBoard),
            Mistake.of("WALL_AT_ZERO_MISSING", "near wall", rules -> rules.firstLine = 0),
            Mistake.of("LAST_SECOND_UNCOUNTED", "answer", rules -> rules.answerShift = -1),
            Mistake.of("ONE_SECOND_EXTRA", "answer", rules -> rules.answerShift = 1));

    private Catalogue() {}

    /** A mistake that plays out differently if the program also has a habit that is harmless by itself. */
    private static Mistake withAndWithout(String id, String topic, Variant mistake, Variant habit) {
        return Mistake.of(id, topic, mistake.and(habit), mistake);
    }

    private static Variant appleGoes(AppleGoes when) {
        return rules -> rules.appleGoes = when;
    }

    private static Variant early(TurnAtZero atZero) {
        return rules -> {
            rules.turnDelay = -1;
            rules.turnAtZero = atZero;
        };
    }

    private static Variant stopsAfter(int seconds) {
        return rules -> rules.secondsAfterLastTurn = seconds;
    }

    private static Variant crashesAfter(int seconds) {
        return stopsAfter(seconds).and(rules -> rules.printsWhenTurnsRunOut = false);
    }

    private static void freeTailLast(Rules rules) {
        rules.tailFreedLast = true;
    }

    private static void crashPastBoard(Rules rules) {
        rules.crashesPastBoard = true;
    }
}
