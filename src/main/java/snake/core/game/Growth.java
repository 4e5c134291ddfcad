package snake.core.game;

import org.jspecify.annotations.Nullable;

/** Says when the snake grows, which means that its tail stays where it is. */
public enum Growth {
    /** The snake grows in each second in which it eats an apple. */
    APPLES,
    /** The snake grows in every second. */
    ALWAYS;

    /** Returns the constant with this name in any letter case, or null if there is none. */
    public static @Nullable Growth named(String name) {
        for (Growth growth : values()) {
            if (growth.name().equalsIgnoreCase(name)) {
                return growth;
            }
        }
        return null;
    }
}
