package snake.check;

import org.jspecify.annotations.Nullable;
import snake.engine.PlayedGame;
import snake.engine.Step;
import snake.game.Cell;
import snake.game.Game;
import snake.game.Heading;

/**
 * A contest game played second by second under a solution's rules. It always ends: no rule adds a turn or takes away
 * the walls, so it lasts at most 101 legs of 102 seconds.
 */
final class MistakenGame {
    private enum State {
        RUNNING,
        PRINTED,
        CRASHED
    }

    private final Rules rules;
    private final int boardSize;
    private final MistakenGrid grid;
    private final MistakenTurns turns;
    private State state;
    private Heading heading;
    private int row = 1;
    private int col = 1;
    private long time;

    MistakenGame(Game game, Rules rules) {
        this.rules = rules;
        this.boardSize = game.boardSize();
        this.grid = new MistakenGrid(game, rules);
        this.turns = new MistakenTurns(game, rules);
        this.heading = turns.firstHeading();
        boolean crashesOnApple = rules.crashesPastBoard
                && game.apples().stream()
                        .anyMatch(apple -> Math.max(apple.row(), apple.col()) + rules.appleShift > boardSize);
        this.state = crashesOnApple ? State.CRASHED : State.RUNNING;
    }

    /** Plays to the end. Returns what the solution prints, or null if it crashes or prints nothing. */
    @Nullable
    Long answer() {
        while (state == State.RUNNING) {
            state = playSecond();
        }
        return state == State.PRINTED ? time + rules.answerShift : null;
    }

    long secondsPlayed() {
        return time;
    }

    /** Plays until the head, the length or being alive differs from the right game's. Null if none ever does. */
    @Nullable
    Long firstWrongSecond(PlayedGame right) {
        while (state == State.RUNNING && time < right.endTime() && matches(right.stepAt(time))) {
            state = playSecond();
        }
        return state == State.PRINTED && time == right.endTime() ? null : time;
    }

    private boolean matches(Step step) {
        return step.head().equals(new Cell(row, col)) && step.length() == grid.length();
    }

    private State playSecond() {
        time++;
        row += heading.rowStep();
        col += heading.colStep();
        int furthest = Math.max(row, col);
        if (Math.min(row, col) < rules.firstLine || furthest > boardSize + rules.extraLines) {
            return State.PRINTED;
        }
        if (rules.crashesPastBoard && furthest > boardSize) {
            return State.CRASHED;
        }
        if (!grid.enter(row, col)) {
            return State.PRINTED;
        }
        heading = turns.headingAfter(time, heading);
        if (turns.runOutAt(time)) {
            return rules.printsWhenTurnsRunOut ? State.PRINTED : State.CRASHED;
        }
        return State.RUNNING;
    }
}
