package snake.solver.diagnosis.mistake;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.core.engine.PlayedGame;
import snake.core.engine.Step;
import snake.core.game.Cell;
import snake.core.game.Game;
import snake.core.game.Heading;

/**
 * Plays a contest game second by second with a solution's bugs. The game always ends, because no bug adds a turn or
 * takes away the walls. It lasts at most 101 legs of 102 seconds.
 */
public final class MistakenGame {
    private enum State {
        RUNNING,
        PRINTED,
        CRASHED
    }

    private final BugSwitches bugs;
    private final int boardSize;
    private final long maxSeconds;
    private final MistakenGrid grid;
    private final MistakenTurns turns;
    private State state;
    private Heading heading;
    private int row = 1;
    private int col = 1;
    private long time;

    MistakenGame(Game game, BugSwitches bugs) {
        this.bugs = bugs;
        this.boardSize = game.boardSize();
        this.maxSeconds = bugs.maxSeconds.applyAsLong(game);
        this.grid = new MistakenGrid(game, bugs);
        this.turns = new MistakenTurns(game, bugs);
        this.heading = turns.firstHeading();
        boolean crashesOnApple = bugs.crashesPastBoard
                && game.apples().stream()
                        .anyMatch(apple -> Math.max(apple.row(), apple.col()) + bugs.appleShift > boardSize);
        this.state = crashesOnApple ? State.CRASHED : State.RUNNING;
    }

    /** Plays to the end. Returns what the solution prints, or null if it crashes or prints nothing. */
    public @Nullable Long answer() {
        while (state == State.RUNNING) {
            state = playSecond();
        }
        return state == State.PRINTED ? time + bugs.answerShift : null;
    }

    public long secondsPlayed() {
        return time;
    }

    /**
     * Returns the first second in which the head, the tail, the length or the ending differs from the right game's, or
     * null if none does.
     */
    public @Nullable Long firstWrongSecond(PlayedGame right) {
        while (state == State.RUNNING && time < right.endTime() && matches(right)) {
            state = playSecond();
        }
        return state == State.PRINTED && time == right.endTime() ? null : time;
    }

    /** Plays from the start, and describes up to {@code count} seconds, the first of which is {@code from}. */
    public List<MistakenStep> steps(long from, int count) {
        List<MistakenStep> steps = new ArrayList<>();
        Heading moved = heading;
        List<Cell> body = body();
        while (true) {
            if (time >= from) {
                steps.add(new MistakenStep(time, moved, state != State.RUNNING, body));
            }
            if (state != State.RUNNING || steps.size() == count) {
                return steps;
            }
            moved = heading;
            state = playSecond();
            if (state == State.RUNNING && time >= from - 1) {
                body = body();
            }
        }
    }

    /** Returns the body with the head first, even if a bug has left the head out of the queue. */
    private List<Cell> body() {
        return Stream.concat(Stream.of(new Cell(row, col)), grid.body().stream())
                .distinct()
                .toList();
    }

    private boolean matches(PlayedGame right) {
        Step step = right.stepAt(time);
        return step.head().equals(new Cell(row, col))
                && step.length() == grid.length()
                && right.stepAt(time - step.length() + 1).head().equals(grid.tailCell());
    }

    private State playSecond() {
        time++;
        if (bugs.brokenTurn != null && turns.headingLost()) {
            return bugs.brokenTurn.crashes() ? State.CRASHED : State.PRINTED;
        }
        row += heading.rowStep();
        col += heading.colStep();
        int furthest = Math.max(row, col);
        if (Math.min(row, col) < bugs.firstLine || furthest > boardSize + bugs.extraLines) {
            return State.PRINTED;
        }
        if (bugs.crashesPastBoard && furthest > boardSize) {
            return State.CRASHED;
        }
        if (!grid.enter(row, col)) {
            return State.PRINTED;
        }
        heading = turns.headingAfter(time, heading);
        if (turns.runOutAt(time) || time >= maxSeconds) {
            return bugs.printsWhenStopped ? State.PRINTED : State.CRASHED;
        }
        return State.RUNNING;
    }
}
