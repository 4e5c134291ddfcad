package snake.web.capacity;

/** Says how much work a request is. Each weight has its own slots, so cheap work never waits behind costly work. */
public enum Weight {
    /** A light request needs no slot. Its reply fits the socket's buffer, so it does not wait for its client either. */
    LIGHT,
    /** A medium request takes a slot for milliseconds. */
    MEDIUM,
    /** A heavy request may take a slot for seconds. */
    HEAVY;

    public static Weight of(long amount, long maxLight, long maxMedium) {
        if (amount <= maxLight) {
            return LIGHT;
        }
        return amount <= maxMedium ? MEDIUM : HEAVY;
    }
}
