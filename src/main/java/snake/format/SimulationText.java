package snake.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import snake.engine.PlayedGame;
import snake.engine.Step;

/** Writes results as lines that can be compared with what a solution prints. */
public final class SimulationText {
    private SimulationText() {}

    public static void writeEndTime(PlayedGame played, OutputStream out) {
        writeLine(Long.toString(played.endTime()), out);
    }

    /** One line a second: {@code time row col heading length event}. */
    public static void writeTrace(PlayedGame played, TraceWindow window, OutputStream out) {
        for (long time = window.from(); time <= window.to(); time++) {
            writeLine(line(played.stepAt(time)), out);
        }
    }

    /** {@code time row col heading length event}. */
    public static String line(Step step) {
        String head = step.head().row() + " " + step.head().col();
        return step.time() + " " + head + " " + step.heading() + " " + step.length() + " " + step.event();
    }

    public static void writeLine(String line, OutputStream out) {
        try {
            out.write((line + "\n").getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
