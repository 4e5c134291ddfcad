/** The entry point. Every Java type in this jar is internal: the HTTP API and the command line are the interface. */
@NullMarked
package snake;

import org.jspecify.annotations.NullMarked;
