package snake.core.format.text;

import snake.core.engine.Step;

/** Writes results as lines that can be compared with what a solution prints. */
public final class SimulationText {
    private SimulationText() {}

    /** Returns the step as {@code time row col heading length event}. */
    public static String line(Step step) {
        String head = step.head().row() + " " + step.head().col();
        return step.time() + " " + head + " " + step.heading() + " " + step.length() + " " + step.event();
    }
}
