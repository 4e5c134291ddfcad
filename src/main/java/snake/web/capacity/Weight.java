package snake.web.capacity;

/** How much work a request is. Each weight has a queue of its own, so cheap work never waits behind costly work. */
public enum Weight {
    /** Answered at once. */
    LIGHT,

    /** Takes a slot for milliseconds. */
    MEDIUM,

    /** May take a slot for seconds. */
    HEAVY
}
