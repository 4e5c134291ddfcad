package snake.core.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import snake.core.game.Cell;
import snake.core.game.Heading;
import snake.core.picture.Shape.Stroke;

/**
 * Draws the apples, the snake and the crash, each in a shape of its own. Measures are fractions of a cell. All but the
 * crash stay inside their cells, so that an animation can redraw one cell at a time.
 */
final class Figures {
    private static final double BODY_WIDTH = 0.6;

    private final PictureLayout layout;
    private final double size;
    private final Consumer<Shape> out;

    Figures(PictureLayout layout, Consumer<Shape> out) {
        this.layout = layout;
        this.size = layout.cellSize();
        this.out = out;
    }

    void apple(Cell cell) {
        Pen pen = new Pen(cell, Heading.NORTH);
        pen.dot(Ink.RED, 0.54, -0.07, -0.07);
        pen.dot(Ink.RED, 0.54, -0.07, 0.07);
        pen.line(Ink.HEAD, 0.09, 0.16, 0, 0.28, 0.02, 0.36, 0.12);
    }

    /** Draws the snake through the cells, which run from tail to head. */
    void snake(List<Cell> cells, Heading heading) {
        if (cells.size() > 1) {
            Pen tail = new Pen(cells.get(0), headingFrom(cells.get(0), cells.get(1)));
            // The tail is three thin lines that fan out from its tip to the body's width.
            double third = BODY_WIDTH / 3;
            tail.line(Ink.BODY, third, 0.5, -third, -0.25, 0, 0.5, third);
            tail.line(Ink.BODY, third, -0.25, 0, 0.5, 0);

            List<Point> spine = new ArrayList<>(List.of(tail.point(0.5, 0)));
            cells.stream().skip(1).map(layout::centre).forEach(spine::add);
            out.accept(new Stroke(Ink.BODY, BODY_WIDTH * size, spine));
            // A spot in each cell lets a reader count the length.
            spine.subList(1, spine.size() - 1).forEach(spot -> out.accept(Stroke.dot(Ink.SPOT, 0.2 * size, spot)));
        }
        head(new Pen(cells.get(cells.size() - 1), heading));
    }

    void crash(Cell cell) {
        Point centre = layout.centre(cell);
        boolean inWall = !cell.isOnBoard(layout.boardSize());
        double reach = inWall ? 6 : Math.max(4, 0.16 * size);
        if (inWall) {
            out.accept(Stroke.dot(Ink.PAPER, 26, centre));
        } else {
            cross(Ink.PAPER, 1.15 * reach, centre, reach);
        }
        cross(Ink.RED, 0.7 * reach, centre, reach);
    }

    private void head(Pen pen) {
        pen.dot(Ink.HEAD, 0.8, -0.05, 0);
        pen.line(Ink.HEAD, 0.4, 0.08, -0.15, 0.26, 0, 0.08, 0.15);
        if (layout.isDense()) {
            pen.line(Ink.PAPER, 0.13, -0.08, -0.2, 0.17, 0, -0.08, 0.2);
            return;
        }
        for (double side : new double[] {-0.17, 0.17}) {
            pen.dot(Ink.PAPER, 0.24, 0.06, side);
            pen.dot(Ink.HEAD, 0.12, 0.11, side);
        }
    }

    private void cross(Ink ink, double width, Point centre, double reach) {
        out.accept(Stroke.through(ink, width, centre.plus(-reach, -reach), centre.plus(reach, reach)));
        out.accept(Stroke.through(ink, width, centre.plus(-reach, reach), centre.plus(reach, -reach)));
    }

    private static Heading headingFrom(Cell cell, Cell neighbour) {
        return Arrays.stream(Heading.values())
                .filter(heading -> cell.next(heading).equals(neighbour))
                .findFirst()
                .orElseThrow();
    }

    /** Draws in one cell. A point is a pair of distances from the cell's centre: one ahead, and one to the right. */
    private final class Pen {
        private final Point centre;
        private final Heading heading;

        Pen(Cell cell, Heading heading) {
            this.centre = layout.centre(cell);
            this.heading = heading;
        }

        Point point(double ahead, double right) {
            return centre.seenFacing(heading, ahead * size, right * size);
        }

        void dot(Ink ink, double diameter, double ahead, double right) {
            out.accept(Stroke.dot(ink, diameter * size, point(ahead, right)));
        }

        void line(Ink ink, double width, double... coordinates) {
            List<Point> points = new ArrayList<>();
            for (int i = 0; i < coordinates.length; i += 2) {
                points.add(point(coordinates[i], coordinates[i + 1]));
            }
            out.accept(new Stroke(ink, width * size, points));
        }
    }
}
