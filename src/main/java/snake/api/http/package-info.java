/** What a request's query and headers ask for, and the headers that browsers need in return. */
@NullMarked
package snake.api.http;

import org.jspecify.annotations.NullMarked;
