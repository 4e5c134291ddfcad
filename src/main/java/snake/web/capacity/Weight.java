package snake.web.capacity;

/** How much work a request is. Each weight has slots of its own, so cheap work never waits behind costly work. */
public enum Weight {
    /** Needs no slot. Its reply fits the socket's buffer, so it does not wait for its client either. */
    LIGHT,
    /** Takes a slot for milliseconds. */
    MEDIUM,
    /** May take a slot for seconds. */
    HEAVY;

    public static Weight of(long amount, long maxLight, long maxMedium) {
        if (amount <= maxLight) {
            return LIGHT;
        }
        return amount <= maxMedium ? MEDIUM : HEAVY;
    }
}
