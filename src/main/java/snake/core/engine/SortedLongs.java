package snake.core.engine;

/** Packs pairs of non-negative ints so that they sort as plain longs, and searches sorted longs. */
final class SortedLongs {
    private SortedLongs() {}

    static long pair(int major, int minor) {
        return (long) major << Integer.SIZE | minor;
    }

    static int major(long pair) {
        return (int) (pair >> Integer.SIZE);
    }

    static int minor(long pair) {
        return (int) pair;
    }

    /** Returns how many of the first {@code size} values are less than {@code bound}. */
    static int countBelow(long[] values, int size, long bound) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (values[middle] < bound) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
