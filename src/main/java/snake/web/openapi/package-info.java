/** This package adds to the OpenAPI document what the annotations cannot say, and serves Swagger UI. */
@NullMarked
package snake.web.openapi;

import org.jspecify.annotations.NullMarked;
