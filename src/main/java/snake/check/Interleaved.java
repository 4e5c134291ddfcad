package snake.check;

import java.util.ArrayList;
import java.util.List;

/** Merges lists by taking one element of each in turn. */
final class Interleaved {
    private Interleaved() {}

    static <T> List<T> of(List<List<T>> lists) {
        int longest = lists.stream().mapToInt(List::size).max().orElse(0);
        List<T> merged = new ArrayList<>();
        for (int i = 0; i < longest; i++) {
            for (List<T> list : lists) {
                if (i < list.size()) {
                    merged.add(list.get(i));
                }
            }
        }
        return merged;
    }
}
