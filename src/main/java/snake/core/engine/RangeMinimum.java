package snake.core.engine;

import java.util.Arrays;

/** Gives the minimum of any range of slots in O(log n). It is a segment tree in an array. */
final class RangeMinimum {
    /** An empty slot has this value, and so has the minimum of an empty range. */
    static final int NONE = Integer.MAX_VALUE;

    private final int size;
    /** Slot i is node size + i. Each node n from 1 to size - 1 holds the minimum of nodes 2n and 2n + 1. */
    private final int[] nodes;

    RangeMinimum(int size) {
        this.size = size;
        this.nodes = new int[2 * size];
        Arrays.fill(nodes, NONE);
    }

    void set(int slot, int value) {
        nodes[size + slot] = value;
        for (int node = (size + slot) / 2; node > 0; node /= 2) {
            nodes[node] = Math.min(nodes[2 * node], nodes[2 * node + 1]);
        }
    }

    int minimum(int firstSlot, int endSlot) {
        int minimum = NONE;
        for (int left = size + firstSlot, right = size + endSlot; left < right; left /= 2, right /= 2) {
            if (left % 2 == 1) {
                minimum = Math.min(minimum, nodes[left++]);
            }
            if (right % 2 == 1) {
                minimum = Math.min(minimum, nodes[right - 1]);
            }
        }
        return minimum;
    }
}
