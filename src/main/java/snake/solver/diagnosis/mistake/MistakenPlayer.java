package snake.solver.diagnosis.mistake;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.core.game.Game;

/** Plays games like a program that has one variant of a known mistake, or of a pair of mistakes. */
public final class MistakenPlayer {
    private final List<String> mistakes;
    private final BugSwitches bugs = new BugSwitches();

    MistakenPlayer(List<String> mistakes, Mistake.Variant variant) {
        this.mistakes = mistakes;
        variant.accept(bugs);
    }

    /** Returns the ids of the mistakes. */
    public List<String> mistakes() {
        return mistakes;
    }

    public boolean mayGiveNoAnswer() {
        return bugs.mayGiveNoAnswer();
    }

    /** Returns the mistaken game at second 0. */
    public MistakenGame start(Game game) {
        return new MistakenGame(game, bugs);
    }

    /** Returns how many seconds the mistaken game lasts, whatever the program then prints. */
    public long secondsIn(Game game) {
        MistakenGame mistaken = start(game);
        mistaken.answer();
        return mistaken.secondsPlayed();
    }

    /** Returns the number that such a program prints, or null if it crashes. */
    public @Nullable Long answerTo(Game game) {
        return start(game).answer();
    }
}
