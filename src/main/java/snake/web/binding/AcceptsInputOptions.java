package snake.web.binding;

import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Schema;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The endpoint takes the two query parameters that say how the games in its body are read. */
@Documented
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@Parameter(
        name = "strict",
        in = ParameterIn.QUERY,
        schema = @Schema(type = "boolean", defaultValue = "false"),
        description = """
        Refuses a game outside the contest's limits: a board of 2 to 100, up to 100 apples, 1 to 100 turns, \
        times up to 10,000, the default start and growth and, in text, the directions `L` and `D` alone.""")
@Parameter(
        name = "inputFormat",
        in = ParameterIn.QUERY,
        schema =
                @Schema(
                        type = "string",
                        allowableValues = {"3190", "10875"},
                        defaultValue = "3190"),
        description = """
        The problem whose text the body is in. That of 10875 is H (1 to 10^8), a count (0 to 1,000), then lines \
        `seconds direction`, with seconds (1 to 2·10^8) since the previous turn and directions `L` or `R`. It is \
        the game with `boardSize` 2H+1, `start` (H+1, H+1) and `growth` `ALWAYS`. `10875` goes with neither \
        JSON nor `strict`.""")
public @interface AcceptsInputOptions {}
