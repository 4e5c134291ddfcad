package snake.core.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.HexFormat;
import snake.core.engine.PlayedGame;
import snake.core.picture.Shape.Box;
import snake.core.picture.Shape.Label;
import snake.core.picture.Shape.Stroke;

/** Writes one second of a game as an SVG. It has no script and no style sheet, so a strict page can show it. */
public final class SvgStill {
    /** In the usual sans-serif faces, a digit's height is about this share of the font size. */
    private static final double DIGIT_HEIGHT = 0.75;

    /**
     * Only round shapes are smoothed. In a scaled picture, smoothed squares would let the dark wall show between them.
     */
    private static final String SMOOTH = " shape-rendering=\"geometricPrecision\"";

    private SvgStill() {}

    /** Writes the SVG, and leaves {@code out} open. */
    public static void write(PlayedGame played, long second, OutputStream out) throws IOException {
        Drawing drawing = new Drawing(played, second);
        Writer svg = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        svg.write("""
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%2$s" viewBox="0 0 %1$s %2$s" role="img"
                 font-family="sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round"
                 shape-rendering="crispEdges">
                <title>Snake, t=%3$s</title>
                """.formatted(drawing.area().width(), drawing.area().height(), second));
        try {
            drawing.drawAll(shape -> writeLine(svg, element(shape)));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        svg.write("</svg>\n");
        svg.flush();
    }

    private static String element(Shape shape) {
        if (shape instanceof Box box) {
            Area area = box.area();
            return "<rect x=\"" + area.left() + "\" y=\"" + area.top() + "\" width=\"" + area.width() + "\" height=\""
                    + area.height() + "\" fill=\"" + colour(box.ink()) + "\"/>";
        }
        if (shape instanceof Stroke stroke) {
            return element(stroke);
        }
        Label label = (Label) shape;
        return "<text x=\"" + number(label.centre().x()) + "\" y=\""
                + number(label.centre().y() + label.height() / 2)
                + "\" font-size=\"" + number(label.height() / DIGIT_HEIGHT) + "\" fill=\"" + colour(label.ink()) + "\">"
                + label.text() + "</text>";
    }

    private static String element(Stroke stroke) {
        Point first = stroke.points().get(0);
        // A dot is written as a circle, because not every renderer draws the ends of a line that has no length.
        if (stroke.points().stream().allMatch(first::equals)) {
            return "<circle cx=\"" + number(first.x()) + "\" cy=\"" + number(first.y()) + "\" r=\""
                    + number(stroke.width() / 2) + "\" fill=\"" + colour(stroke.ink()) + "\"" + SMOOTH + "/>";
        }
        String points = stroke.points().stream()
                .map(point -> number(point.x()) + "," + number(point.y()))
                .collect(joining(" "));
        return "<polyline points=\"" + points + "\" fill=\"none\" stroke=\"" + colour(stroke.ink())
                + "\" stroke-width=\"" + number(stroke.width()) + "\"" + SMOOTH + "/>";
    }

    private static String colour(Ink ink) {
        return "#" + HexFormat.of().toHexDigits(ink.rgb()).substring(2);
    }

    /** Formats a number to a tenth of a pixel, in the same way under every locale. */
    private static String number(double value) {
        long tenths = Math.round(value * 10);
        return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
    }

    private static void writeLine(Writer svg, String line) {
        try {
            svg.append(line).append('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
