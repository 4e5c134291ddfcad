package snake.web.binding;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.ServletRequest;
import org.springframework.validation.Errors;
import snake.core.format.GameFormat;
import snake.core.game.Strictness;
import snake.web.problem.HttpFaultCode;
import snake.web.problem.ProblemException;
import snake.web.problem.ProblemType;

/** Binds the query parameters that say how the games in a body are read. */
public class InputOptions implements CheckedQuery {
    static final String ATTRIBUTE = InputOptions.class.getName();

    public enum InputFormat {
        @JsonProperty("3190")
        TEXT_3190,
        @JsonProperty("10875")
        TEXT_10875
    }

    @Schema(defaultValue = "false", description = """
                Refuses a game outside the contest's limits: a board of 2 to 100, up to 100 apples, 1 to 100 turns, \
                times up to 10,000, the default start and growth and, in text, the directions `L` and `D` alone.""")
    private boolean strict;

    @Schema(defaultValue = "3190", description = """
                The problem whose text the body is in. The text of 10875 is H (1 to 10^8), a count (0 to 1,000), then lines \
                `seconds direction`, with seconds (1 to 2·10^8) since the previous turn and directions `L` or `R`. It is \
                the game with `boardSize` 2H+1, `start` (H+1, H+1) and `growth` `ALWAYS`. `10875` goes with neither \
                JSON nor `strict`.""")
    private InputFormat inputFormat = InputFormat.TEXT_3190;

    /**
     * Returns the options that Spring bound from this request's query, or the defaults if the endpoint takes none. An
     * endpoint takes them before its body, so they are valid by the time that the body is read.
     */
    static InputOptions of(ServletRequest request) {
        return request.getAttribute(ATTRIBUTE) instanceof InputOptions bound ? bound : new InputOptions();
    }

    @Override
    public void check(Errors errors) {
        if (inputFormat == InputFormat.TEXT_10875 && strict) {
            errors.rejectValue("strict", "parameter.strict10875");
        }
    }

    public Strictness strictness() {
        return strict ? Strictness.STRICT : Strictness.LENIENT;
    }

    GameFormat formatOf(boolean bodyIsJson) {
        if (inputFormat != InputFormat.TEXT_10875) {
            return bodyIsJson ? GameFormat.JSON : GameFormat.TEXT_3190;
        }
        if (bodyIsJson) {
            throw new ProblemException(
                    ProblemType.INVALID_PARAMETER,
                    QueryFaults.of("inputFormat", HttpFaultCode.CONFLICTING_PARAMETERS, "parameter.json10875"));
        }
        return GameFormat.TEXT_10875;
    }

    public boolean isStrict() {
        return strict;
    }

    public void setStrict(boolean strict) {
        this.strict = strict;
    }

    public InputFormat getInputFormat() {
        return inputFormat;
    }

    public void setInputFormat(InputFormat inputFormat) {
        this.inputFormat = inputFormat;
    }
}
