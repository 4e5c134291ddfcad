/** This package holds the settings that an operator may change. */
@NullMarked
package snake.web.config;

import org.jspecify.annotations.NullMarked;
