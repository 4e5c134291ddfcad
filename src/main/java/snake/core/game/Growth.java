package snake.core.game;

import org.jspecify.annotations.Nullable;

/** When the tail stays where it is. */
public enum Growth {
    /** In the seconds in which an apple is eaten. */
    APPLES,
    /** In every second. */
    ALWAYS;

    /** By its name in any letter case, or null. */
    public static @Nullable Growth named(String name) {
        for (Growth growth : values()) {
            if (growth.name().equalsIgnoreCase(name)) {
                return growth;
            }
        }
        return null;
    }
}
