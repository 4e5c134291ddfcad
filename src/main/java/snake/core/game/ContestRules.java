package snake.core.game;

import static snake.core.game.Limits.CONTEST;

import java.util.List;
import java.util.Objects;
import snake.core.game.fault.Fault;
import snake.core.game.fault.FaultCode;
import snake.core.game.fault.Faults;
import snake.core.game.fault.Term;

/** Checks the limits that problem 3190 sets, on top of the {@link GameRules} that every game keeps. */
final class ContestRules {
    private ContestRules() {}

    /**
     * Refuses a game that is outside the contest's limits. The error also lists the other rules that the game breaks.
     */
    static void check(SimulationRequest game) {
        List<Fault> contestFaults = faultsOf(game);
        if (contestFaults.isEmpty()) {
            return;
        }
        Faults faults = new Faults();
        contestFaults.forEach(faults::add);
        for (Fault fault : GameRules.faultsOf(game.boardSize(), game.apples(), game.turns(), game.start())) {
            // A value that is past both the contest's limit and the service's gets only the contest's fault.
            if (contestFaults.stream().noneMatch(other -> Objects.equals(other.pointer(), fault.pointer()))) {
                faults.add(fault);
            }
        }
        faults.throwIfAny();
    }

    static List<Fault> faultsOf(SimulationRequest game) {
        Faults faults = new Faults();
        if (game.boardSize() > CONTEST.maxBoardSize()) {
            faults.add(tooHigh(Term.BOARD_SIZE, game.boardSize(), Limits.MIN_BOARD_SIZE, CONTEST.maxBoardSize())
                    .at("/boardSize"));
        }
        if (game.apples().size() > CONTEST.maxApples()) {
            faults.add(tooMany(Term.APPLES, CONTEST.maxApples()).at("/apples"));
        }
        if (game.turns().size() > CONTEST.maxTurns()) {
            faults.add(tooMany(Term.TURNS, CONTEST.maxTurns()).at("/turns"));
        }
        if (game.turns().isEmpty()) {
            faults.add(Fault.of(FaultCode.TOO_FEW, "count.noTurn").at("/turns"));
        }
        if (!game.start().equals(Cell.TOP_LEFT)) {
            faults.add(Fault.of(FaultCode.NOT_IN_CONTEST, "start.contest").at("/start"));
        }
        if (game.growth() != Growth.APPLES) {
            faults.add(Fault.of(FaultCode.NOT_IN_CONTEST, "growth.contest").at("/growth"));
        }
        for (int i = 0; i < game.turns().size() && !faults.isFull(); i++) {
            long time = game.turns().get(i).time();
            if (time > CONTEST.maxTime()) {
                faults.add(tooHigh(Term.TIME, time, 1, CONTEST.maxTime()).at("/turns/" + i + "/time"));
            }
        }
        return faults.toList();
    }

    private static Fault tooHigh(Term what, long value, long min, long max) {
        return Fault.of(FaultCode.OUT_OF_RANGE, "number.outOfRange.contest", what, value, min, max);
    }

    private static Fault tooMany(Term items, int max) {
        return Fault.of(FaultCode.TOO_MANY, "count.tooMany.contest", items, max);
    }
}
