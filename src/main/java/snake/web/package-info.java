/** What stands under the controllers. It knows none of them. */
@NullMarked
package snake.web;

import org.jspecify.annotations.NullMarked;
