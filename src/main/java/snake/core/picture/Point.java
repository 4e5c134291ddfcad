package snake.core.picture;

import snake.core.game.Heading;

/** A point is measured in pixels from the picture's top left corner. */
record Point(double x, double y) {
    Point plus(double right, double down) {
        return new Point(x + right, y + down);
    }

    /** Returns the point that lies these distances ahead and to the right, for someone here who faces that way. */
    Point seenFacing(Heading heading, double ahead, double right) {
        return plus(
                ahead * heading.colStep() - right * heading.rowStep(),
                ahead * heading.rowStep() + right * heading.colStep());
    }

    double distanceToLine(Point from, Point to) {
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        double along = (x - from.x) * dx + (y - from.y) * dy;
        double share = along <= 0 ? 0 : Math.min(1, along / (dx * dx + dy * dy));
        double offX = x - from.x - share * dx;
        double offY = y - from.y - share * dy;
        return Math.sqrt(offX * offX + offY * offY);
    }
}
