/**
 * This package limits the load. A request takes a thread permit, memory for its body and a slot for its work, as far as
 * its {@link snake.web.capacity.Weight} requires. A thread permit lets it occupy a thread, even while it waits. A slot
 * lets it do its work.
 */
@NullMarked
package snake.web.capacity;

import org.jspecify.annotations.NullMarked;
