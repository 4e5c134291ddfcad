package snake.game;

import java.util.Arrays;

/** A growing list of numbers, each with the line that it stood on. */
final class LocatedNumbers {
    private static final int FIRST_CAPACITY = 8;

    private long[] values = new long[FIRST_CAPACITY];
    private int[] lines = new int[FIRST_CAPACITY];
    private int size;

    void add(long value, int line) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size * 2);
            lines = Arrays.copyOf(lines, size * 2);
        }
        values[size] = value;
        lines[size] = line;
        size++;
    }

    int size() {
        return size;
    }

    long value(int index) {
        return values[index];
    }

    int line(int index) {
        return lines[index];
    }
}
