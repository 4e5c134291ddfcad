package snake.web.capacity;

/**
 * Says how much work a request is. A slot is a permit to do such work. Each weight has its own slots, so cheap work
 * never waits behind costly work.
 */
public enum Weight {
    /** A light request needs no slot. Its reply fits the socket's buffer, so it does not wait for its client either. */
    LIGHT,
    /** A medium request works for milliseconds, and holds a medium slot meanwhile. */
    MEDIUM,
    /** A heavy request can work for seconds, and holds one of the few heavy slots meanwhile. */
    HEAVY;

    public static Weight of(long amount, long maxLight, long maxMedium) {
        if (amount <= maxLight) {
            return LIGHT;
        }
        return amount <= maxMedium ? MEDIUM : HEAVY;
    }
}
