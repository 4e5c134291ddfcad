package snake.solver.diagnosis.mistake;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;

/** Plays games as a program does that has a known mistake, or a pair, written in one particular way. */
public final class MistakenPlayer {
    private final List<String> mistakes;
    private final BugSwitches bugs = new BugSwitches();

    MistakenPlayer(List<String> mistakes, Mistake.Variant variant) {
        this.mistakes = mistakes;
        variant.accept(bugs);
    }

    /** The mistakes' ids. */
    public List<String> mistakes() {
        return mistakes;
    }

    public boolean mayGiveNoAnswer() {
        return bugs.mayGiveNoAnswer();
    }

    /** The game at second 0. */
    public MistakenGame start(Game game) {
        return new MistakenGame(game, bugs);
    }

    /** How long the game lasts, whatever is printed then. */
    public long secondsIn(Game game) {
        MistakenGame mistaken = start(game);
        mistaken.answer();
        return mistaken.secondsPlayed();
    }

    /** Null for a crash. */
    public @Nullable Long answerTo(Game game) {
        return start(game).answer();
    }
}
