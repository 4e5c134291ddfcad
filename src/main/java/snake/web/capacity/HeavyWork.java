package snake.web.capacity;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an endpoint whose work can be long although its request is small. It does that work only while it holds a slot.
 * A large body or a long reply takes a slot at any endpoint, without this.
 *
 * <p>A request that has to wait for its slot is handled again from the start, so the endpoint must be safe to repeat.
 */
@Documented
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface HeavyWork {

    /**
     * Whether the endpoint returns a {@link WeighedReply}. The slot is then taken after the endpoint has returned, so
     * an error, a 304 or a light reply needs none.
     */
    boolean weighedByReply() default false;
}
