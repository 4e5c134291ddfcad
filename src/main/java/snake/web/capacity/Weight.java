package snake.web.capacity;

/** How much work a request is. Each weight has slots of its own, so cheap work never waits behind costly work. */
public enum Weight {
    /** Needs no slot, unless its reply proves long. */
    LIGHT,

    /** Takes a slot for milliseconds. */
    MEDIUM,

    /** May take a slot for seconds. */
    HEAVY
}
