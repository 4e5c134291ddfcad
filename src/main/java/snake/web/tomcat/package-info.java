/** This package sets Tomcat up and handles Tomcat's own errors. No other package imports Tomcat. */
@NullMarked
package snake.web.tomcat;

import org.jspecify.annotations.NullMarked;
