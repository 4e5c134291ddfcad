/**
 * This package limits the load. A request takes a thread permit, memory for its body and a slot for its work, as far as
 * its {@link snake.web.capacity.Weight} requires. It blocks while it waits for memory or a slot.
 */
@NullMarked
package snake.web.capacity;

import org.jspecify.annotations.NullMarked;
