package snake.core.engine;

import snake.core.game.Cell;
import snake.core.game.Game;
import snake.core.game.Heading;
import snake.core.game.Turn;

/**
 * Describes where the head goes if only a wall can stop it. The path is a chain of straight legs that the turns alone
 * decide, and the last leg ends in the wall.
 *
 * <p>The snake starts eastward and every turn is a quarter turn, so even legs run along a row and odd legs along a
 * column. Each leg therefore changes one coordinate, and the whole path is one list of numbers. From (1,1) three cells
 * east and two south is {@code 1 1 4 3}: leg 0 runs from 1 to 4 along line 1, and leg 1 from 1 to 3 along line 4.
 */
final class HeadPath {
    /** Leg i runs from stops[i] to stops[i + 2] along line stops[i + 1]. */
    private final int[] stops;
    /** The head stands at the start of leg i in second times[i], and at its end in second times[i + 1]. */
    private final long[] times;

    private final int legCount;

    HeadPath(Game game) {
        stops = new int[game.turnCount() + 3];
        times = new long[game.turnCount() + 2];
        stops[0] = game.start().col();
        stops[1] = game.start().row();
        Heading heading = Heading.EAST;
        int leg = 0;
        for (; leg < game.turnCount(); leg++) {
            Turn turn = game.turn(leg);
            long length = turn.time() - times[leg];
            if (length >= distanceToWall(leg, heading, game)) {
                break;
            }
            lay(leg, heading, (int) length);
            heading = heading.turn(turn.direction());
        }
        lay(leg, heading, distanceToWall(leg, heading, game));
        legCount = leg + 1;
    }

    private int distanceToWall(int leg, Heading heading, Game game) {
        return step(heading) == 1 ? game.boardSize() + 1 - from(leg) : from(leg);
    }

    private void lay(int leg, Heading heading, int length) {
        stops[leg + 2] = from(leg) + step(heading) * length;
        times[leg + 1] = times[leg] + length;
    }

    private static int step(Heading heading) {
        return heading.rowStep() + heading.colStep();
    }

    int legCount() {
        return legCount;
    }

    /** Returns the second in which the head enters the wall. */
    long wallTime() {
        return times[legCount];
    }

    static boolean runsAlongRow(int leg) {
        return leg % 2 == 0;
    }

    /** Returns the row or column that the leg runs along. */
    int line(int leg) {
        return stops[leg + 1];
    }

    int from(int leg) {
        return stops[leg];
    }

    int to(int leg) {
        return stops[leg + 2];
    }

    /** Returns 1 if the leg runs east or south, and -1 if it runs west or north. */
    int step(int leg) {
        return Integer.signum(to(leg) - from(leg));
    }

    /** Returns the first position that the head enters on this leg. It reached {@link #from} on the leg before. */
    int firstEntered(int leg) {
        return from(leg) + step(leg);
    }

    int low(int leg) {
        return Math.min(from(leg), to(leg));
    }

    int high(int leg) {
        return Math.max(from(leg), to(leg));
    }

    int lowestEntered(int leg) {
        return Math.min(firstEntered(leg), to(leg));
    }

    int highestEntered(int leg) {
        return Math.max(firstEntered(leg), to(leg));
    }

    long endTime(int leg) {
        return times[leg + 1];
    }

    /** Returns the second in which the head is at {@code position} on the leg. */
    long timeAt(int leg, int position) {
        return times[leg] + Math.abs(position - from(leg));
    }

    /** Returns the leg along which the head moves in second {@code time}. Second 0 belongs to the first leg. */
    int legAt(long time) {
        return Math.max(0, SortedLongs.countBelow(times, legCount, time) - 1);
    }

    Cell cellAt(int leg, long time) {
        int position = from(leg) + step(leg) * (int) (time - times[leg]);
        return runsAlongRow(leg) ? new Cell(line(leg), position) : new Cell(position, line(leg));
    }

    Heading heading(int leg) {
        boolean forward = step(leg) == 1;
        if (runsAlongRow(leg)) {
            return forward ? Heading.EAST : Heading.WEST;
        }
        return forward ? Heading.SOUTH : Heading.NORTH;
    }
}
