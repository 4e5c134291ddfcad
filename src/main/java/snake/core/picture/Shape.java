package snake.core.picture;

import java.util.List;

/** Pictures are made of shapes. A GIF turns them into pixels and an SVG into elements, so the two look alike. */
sealed interface Shape {
    record Box(Ink ink, Area area) implements Shape {}

    /** A stroke is a line through two or more points, with round ends and corners. */
    record Stroke(Ink ink, double width, List<Point> points) implements Shape {
        static Stroke through(Ink ink, double width, Point... points) {
            return new Stroke(ink, width, List.of(points));
        }

        static Stroke dot(Ink ink, double diameter, Point centre) {
            return through(ink, diameter, centre, centre);
        }
    }

    /** A label is text in the characters that {@link Glyphs} knows, with digits {@code height} pixels high. */
    record Label(Ink ink, double height, Point centre, String text) implements Shape {}
}
