/** What springdoc cannot read off the controllers. */
@NullMarked
package snake.api.openapi;

import org.jspecify.annotations.NullMarked;
