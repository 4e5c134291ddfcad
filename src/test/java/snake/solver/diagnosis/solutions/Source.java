package snake.solver.diagnosis.solutions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The source of a solution as a solver would submit it. It shares no code with the product. */
public record Source(String className, String text) {
    public static final Source GRID = read("Grid");
    public static final Source SETS = read("Sets");
    public static final Source TWO_LOOPS = read("TwoLoops");

    /** Replaces a piece of code that occurs exactly once. */
    public Source with(String code, String replacement) {
        if (!text.contains(code) || text.indexOf(code) != text.lastIndexOf(code)) {
            throw new IllegalArgumentException(className + " does not have exactly one " + code);
        }
        return new Source(className, text.replace(code, replacement));
    }

    public Solution compile() {
        return Compiler.compile(this).orElseThrow(() -> new IllegalArgumentException("Does not compile:\n" + text));
    }

    private static Source read(String className) {
        try (InputStream in = Source.class.getResourceAsStream("/solutions/" + className + ".java")) {
            return new Source(className, new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
