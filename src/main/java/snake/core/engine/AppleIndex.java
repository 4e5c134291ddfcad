package snake.core.engine;

import java.util.Arrays;
import snake.core.game.Cell;
import snake.core.game.Game;

/** Keeps the uneaten apples sorted by row or by column, so that the apples on one leg are neighbours. */
final class AppleIndex {
    /** Each element packs an apple's line and its position along that line. */
    private final long[] apples;
    /** Slot i holds an uneaten apple if skip[i] is 0. Otherwise it is eaten, and so are the next skip[i] - 1 slots. */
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

    /** Returns an index of the same apples with rows and columns exchanged. */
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

    /** Removes an apple that the transposed index has taken, given its line and position in that index. */
    void removeTransposed(int line, int position) {
        skip[slotOf(/* line= */ position, /* position= */ line)] = 1;
    }

    private int slotOf(int line, int position) {
        return SortedLongs.countBelow(apples, apples.length, SortedLongs.pair(line, position));
    }

    /** Finds the next uneaten apple. It shortens the jumps as it goes, so later laps skip the eaten ones quickly. */
    private int nextUneaten(int first) {
        int slot = first;
        while (skip[slot] != 0) {
            skip[slot] += skip[slot + skip[slot]];
            slot += skip[slot];
        }
        return slot;
    }
}
