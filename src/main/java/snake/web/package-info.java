/** This package sets Spring up for the controllers: binding, replies, errors, OpenAPI and the limits on load. */
@NullMarked
package snake.web;

import org.jspecify.annotations.NullMarked;
