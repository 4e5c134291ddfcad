/** What the OpenAPI document needs beyond the annotations. */
@NullMarked
package snake.web.openapi;

import org.jspecify.annotations.NullMarked;
