package snake.core.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import snake.core.picture.Shape.Label;
import snake.core.picture.Shape.Stroke;

/** Draws twelve characters with pen strokes, because a slim container has no fonts. */
final class Glyphs {
    /** A glyph is drawn on a grid 10 wide and 18 high. */
    private static final double GRID_HEIGHT = 18;

    private static final double GRID_WIDTH = 10;
    private static final double ADVANCE = 15;
    private static final double PEN_WIDTH = 2.6;

    private static final Map<Character, List<List<Point>>> LINES = Map.ofEntries(
            glyph('0', "5,0 8,1 9.5,4 10,9 9.5,14 8,17 5,18 2,17 .5,14 0,9 .5,4 2,1 5,0"),
            glyph('1', "1.5,3.5 6,0 6,18"),
            glyph('2', ".5,3 2,.8 5,0 8,.8 9.5,3 9.5,6 8,9 0,18 10,18"),
            glyph('3', ".5,1.5 4.5,0 8,1 9.3,4 8,7.2 4,8.6 8.5,10 10,13.3 8.5,16.8 4.5,18 0,16.5"),
            glyph('4', "8,18 8,0 0,13 10.5,13"),
            glyph('5', "9,0 1.5,0 1,7.8 5,7 8.5,8.5 10,12.5 8.5,16.5 4.5,18 0,16.7"),
            glyph('6', "8.5,.4 5.5,0 2,2 .3,6 0,11 1.2,16 5,18 8.6,16.5 10,12.5 8.6,8.6 5.3,7.3 2,8.5 0,11"),
            glyph('7', "0,0 10,0 3.5,18"),
            glyph(
                    '8',
                    "5,8.4 1.7,7 .7,4 2,1 5,0 8,1 9.3,4 8.3,7 5,8.4 1.4,10 0,13.3 1.4,16.7 5,18 8.6,16.7 10,13.3 8.6,10 5,8.4"),
            glyph('9', "1.5,17.6 4.5,18 8,16 9.7,12 10,7 8.8,2 5,0 1.4,1.5 0,5.5 1.4,9.4 4.7,10.7 8,9.5 10,7"),
            glyph('t', "4,1 4,15 5,17.3 7,18 9,17.7", ".5,5.5 9,5.5"),
            glyph('=', "0,7.2 10,7.2", "0,13.2 10,13.2"));

    private Glyphs() {}

    static double width(String text, double height) {
        return text.length() * ADVANCE * height / GRID_HEIGHT;
    }

    static void draw(Label label, Consumer<Shape> out) {
        double scale = label.height() / GRID_HEIGHT;
        String text = label.text();
        for (int i = 0; i < text.length(); i++) {
            double offset = (i - (text.length() - 1) / 2.0) * ADVANCE - GRID_WIDTH / 2;
            Point corner = label.centre().plus(offset * scale, -label.height() / 2);
            for (List<Point> line : Objects.requireNonNull(LINES.get(text.charAt(i)))) {
                List<Point> placed = line.stream()
                        .map(point -> corner.plus(point.x() * scale, point.y() * scale))
                        .toList();
                out.accept(new Stroke(label.ink(), PEN_WIDTH * scale, placed));
            }
        }
    }

    private static Map.Entry<Character, List<List<Point>>> glyph(char character, String... lines) {
        return Map.entry(character, Arrays.stream(lines).map(Glyphs::points).toList());
    }

    private static List<Point> points(String line) {
        String[] numbers = line.split("[ ,]", -1);
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < numbers.length; i += 2) {
            points.add(new Point(Double.parseDouble(numbers[i]), Double.parseDouble(numbers[i + 1])));
        }
        return List.copyOf(points);
    }
}
