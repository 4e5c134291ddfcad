package snake.core.engine;

import java.util.Arrays;
import snake.core.game.Cell;
import snake.core.game.Game;

/** The uneaten apples, sorted by row or by column, so that those on a leg are neighbours. */
final class AppleIndex {
    /** Pairs of line and position along it. */
    private final long[] apples;
    /** Slot i holds an uneaten apple if skip[i] is 0. If not, the next skip[i] - 1 slots are eaten too. */
    private final int[] skip;

    private AppleIndex(long[] apples) {
        Arrays.sort(apples);
        this.apples = apples;
        this.skip = new int[apples.length + 1];
    }

    static AppleIndex byRow(Game game) {
        long[] apples = new long[game.appleCount()];
        for (int i = 0; i < apples.length; i++) {
            Cell apple = game.apple(i);
            apples[i] = SortedLongs.pair(apple.row(), apple.col());
        }
        return new AppleIndex(apples);
    }

    /** The same apples, sorted the other way. */
    AppleIndex transposed() {
        long[] swapped = new long[apples.length];
        for (int i = 0; i < apples.length; i++) {
            swapped[i] = SortedLongs.pair(SortedLongs.minor(apples[i]), SortedLongs.major(apples[i]));
        }
        return new AppleIndex(swapped);
    }

    /**
     * Takes the apples on {@code line} from {@code low} to {@code high}, and writes their positions, in ascending
     * order, to the start of {@code positions}.
     *
     * @return how many there were
     */
    int take(int line, int low, int high, int[] positions) {
        long last = SortedLongs.pair(line, high);
        int count = 0;
        int slot = nextUneaten(slotOf(line, low));
        while (slot < apples.length && apples[slot] <= last) {
            positions[count++] = SortedLongs.minor(apples[slot]);
            skip[slot] = 1;
            slot = nextUneaten(slot + 1);
        }
        return count;
    }

    /** Removes the apple that was taken at this place of the transposed index. */
    void removeTransposed(int line, int position) {
        skip[slotOf(/* line= */ position, /* position= */ line)] = 1;
    }

    private int slotOf(int line, int position) {
        return SortedLongs.countBelow(apples, apples.length, SortedLongs.pair(line, position));
    }

    /** Shortens the jumps as it goes, so that laps over an emptied row do not pay for its apples again. */
    private int nextUneaten(int first) {
        int slot = first;
        while (skip[slot] != 0) {
            skip[slot] += skip[slot + skip[slot]];
            slot += skip[slot];
        }
        return slot;
    }
}
