package snake.core.picture;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import snake.core.engine.PlayedGame;
import snake.core.engine.Step;
import snake.core.game.Cell;
import snake.core.picture.Shape.Box;
import snake.core.picture.Shape.Label;
import snake.core.picture.Shape.Stroke;

/** Draws one second of a game as shapes, from back to front. It draws either all of it, or only what has changed. */
public final class Drawing {
    private static final double COORDINATE_HEIGHT = 10;
    private static final double CAPTION_TEXT_HEIGHT = 15;

    private final PlayedGame played;
    private final PictureLayout layout;
    private final Step step;
    /** The snake covers the cells that the head entered from {@code tailTime} to {@code headTime}. */
    private final long headTime;

    private final long tailTime;

    public Drawing(PlayedGame played, long second) {
        this.played = played;
        this.layout = new PictureLayout(played.game().boardSize());
        this.step = played.stepAt(second);
        this.headTime = Math.min(second, played.endTime() - 1);
        this.tailTime = headTime - step.length() + 1;
    }

    public Area area() {
        return layout.picture();
    }

    public void drawAll(Consumer<Shape> out) {
        out.accept(new Box(Ink.WALL, area()));
        caption(out);
        coordinates(out);
        for (int row = 1; row <= layout.boardSize(); row++) {
            for (int col = 1; col <= layout.boardSize(); col++) {
                out.accept(square(new Cell(row, col)));
            }
        }
        Figures figures = new Figures(layout, out);
        Scene.at(played, step.time()).apples().forEach(figures::apple);
        figures.snake(cells(tailTime, headTime), step.heading());
        if (step.collision() != null) {
            figures.crash(step.collision());
        }
    }

    /** Updates a canvas that shows the previous second, so that it shows this one. */
    public void drawChanges(Canvas canvas) {
        caption(canvas.brush(layout.caption()));
        if (step.length() == played.lengthAt(step.time() - 1) && step.collision() == null) {
            canvas.brush(area()).accept(square(cellAt(tailTime - 1)));
        }
        for (long time : new long[] {tailTime, Math.max(tailTime, headTime - 1), headTime}) {
            Cell cell = cellAt(time);
            Consumer<Shape> brush = canvas.brush(layout.area(cell));
            brush.accept(square(cell));
            // Two cells on each side are enough, because the cut ends of this piece lie outside the brush's area.
            List<Cell> piece = cells(Math.max(tailTime, time - 2), Math.min(headTime, time + 2));
            new Figures(layout, brush).snake(piece, step.heading());
        }
        if (step.collision() != null) {
            new Figures(layout, canvas.brush(area())).crash(step.collision());
        }
    }

    /** Draws the caption: the second on the left, and a small snake with its length on the right. */
    private void caption(Consumer<Shape> out) {
        Area caption = layout.caption();
        double middle = caption.height() / 2.0;
        out.accept(new Box(Ink.PAPER, caption));

        String second = "t=" + step.time();
        double secondWidth = Glyphs.width(second, CAPTION_TEXT_HEIGHT);
        out.accept(new Label(Ink.WALL, CAPTION_TEXT_HEIGHT, new Point(8 + secondWidth / 2, middle), second));

        String length = Long.toString(step.length());
        double lengthWidth = Glyphs.width(length, CAPTION_TEXT_HEIGHT);
        Point lengthCentre = new Point(caption.right() - 8 - lengthWidth / 2, middle);
        out.accept(new Label(Ink.WALL, CAPTION_TEXT_HEIGHT, lengthCentre, length));
        Point head = lengthCentre.plus(-lengthWidth / 2 - 11, -3);
        out.accept(Stroke.through(Ink.BODY, 6, head.plus(-24, 7), head.plus(-13, 7), head.plus(-13, 0), head));
        out.accept(Stroke.dot(Ink.HEAD, 10, head));
    }

    /** Draws the row and column numbers on all four sides, because a crash into the wall hides one of them. */
    private void coordinates(Consumer<Shape> out) {
        int far = layout.boardSize() + 1;
        for (int i = 1; i < far; i++) {
            if (!layout.isDense() || i == 1 || i % 5 == 0) {
                for (Cell wall : List.of(new Cell(0, i), new Cell(far, i), new Cell(i, 0), new Cell(i, far))) {
                    out.accept(new Label(Ink.PAPER, COORDINATE_HEIGHT, layout.centre(wall), Integer.toString(i)));
                }
            }
        }
    }

    private Box square(Cell cell) {
        return new Box((cell.row() + cell.col()) % 2 == 0 ? Ink.LIGHT_SQUARE : Ink.DARK_SQUARE, layout.area(cell));
    }

    private List<Cell> cells(long fromTime, long toTime) {
        return LongStream.rangeClosed(fromTime, toTime).mapToObj(this::cellAt).toList();
    }

    private Cell cellAt(long time) {
        return played.stepAt(time).head();
    }
}
