package snake.solver.diagnosis.probe;

import java.util.ArrayList;
import java.util.List;

/** Merges lists by taking one element of each in turn. */
final class RoundRobin {
    private RoundRobin() {}

    /**
     * Merges the lists. {@code round} chooses which goes first, so a caller who takes only the first element still gets
     * some of each list over time.
     */
    static <T> List<T> of(List<List<T>> lists, int round) {
        int longest = lists.stream().mapToInt(List::size).max().orElse(0);
        List<T> merged = new ArrayList<>();
        for (int i = 0; i < longest; i++) {
            for (int turn = 0; turn < lists.size(); turn++) {
                List<T> list = lists.get((round + turn) % lists.size());
                if (i < list.size()) {
                    merged.add(list.get(i));
                }
            }
        }
        return merged;
    }
}
