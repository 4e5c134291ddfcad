/** This package looks up sentences in English and Korean, and puts faults into words. */
@NullMarked
package snake.core.i18n;

import org.jspecify.annotations.NullMarked;
