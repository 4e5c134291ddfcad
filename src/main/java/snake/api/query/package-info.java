/** Binds a query to records, strictly. */
@NullMarked
package snake.api.query;

import org.jspecify.annotations.NullMarked;
