/** All wording, in English and Korean. The other packages report codes and arguments. */
@NullMarked
package snake.core.i18n;

import org.jspecify.annotations.NullMarked;
