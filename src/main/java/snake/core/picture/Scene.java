package snake.core.picture;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import snake.core.engine.PlayedGame;
import snake.core.engine.Step;
import snake.core.game.Cell;
import snake.core.game.Turn;

/**
 * A scene holds what lies on the board at the end of one second.
 *
 * @param spine the tail, each bend and the head, in that order, since a snake may be too long to list cell by cell
 * @param apples the apples that have not been eaten yet
 */
record Scene(Step step, List<Cell> spine, Set<Cell> apples) {
    static Scene at(PlayedGame played, long second) {
        Step step = played.stepAt(second);
        long headTime = Math.min(second, played.endTime() - 1);
        long tailTime = headTime - step.length() + 1;

        List<Cell> spine = new ArrayList<>();
        spine.add(played.stepAt(tailTime).head());
        for (Turn turn : played.game().turns()) {
            if (turn.time() > tailTime && turn.time() < headTime) {
                spine.add(played.stepAt(turn.time()).head());
            }
        }
        spine.add(step.head());

        Set<Cell> apples = new LinkedHashSet<>(played.game().apples());
        played.mealTimes()
                .takeWhile(meal -> meal <= second)
                .forEach(meal -> apples.remove(played.stepAt(meal).head()));
        return new Scene(step, spine, apples);
    }

    Cell tail() {
        return spine.get(0);
    }

    boolean hasSnakeOn(Cell cell) {
        for (int i = 1; i < spine.size(); i++) {
            Cell from = spine.get(i - 1);
            Cell to = spine.get(i);
            if (isBetween(cell.row(), from.row(), to.row()) && isBetween(cell.col(), from.col(), to.col())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isBetween(int value, int oneEnd, int otherEnd) {
        return value >= Math.min(oneEnd, otherEnd) && value <= Math.max(oneEnd, otherEnd);
    }
}
