package snake.core.game;

/** A heading is the compass direction in which the head moves. */
public enum Heading {
    NORTH(-1, 0),
    EAST(0, 1),
    SOUTH(1, 0),
    WEST(0, -1);

    private final int rowStep;
    private final int colStep;

    Heading(int rowStep, int colStep) {
        this.rowStep = rowStep;
        this.colStep = colStep;
    }

    public int rowStep() {
        return rowStep;
    }

    public int colStep() {
        return colStep;
    }

    public Heading turn(Direction direction) {
        boolean right = direction == Direction.RIGHT;
        return switch (this) {
            case NORTH -> right ? EAST : WEST;
            case EAST -> right ? SOUTH : NORTH;
            case SOUTH -> right ? WEST : EAST;
            case WEST -> right ? NORTH : SOUTH;
        };
    }
}
