package snake.web.problem;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ProblemDetail;
import snake.game.Fault;
import snake.game.Faults;
import snake.i18n.FaultText;

/** The body of every error reply, and of a batch's entry for an invalid game. */
@Schema(
        description = "An error, as RFC 9457 defines it.",
        requiredProperties = {"type", "title", "status", "detail", "errors"})
@JsonPropertyOrder({"type", "title", "status", "detail", "errors"})
@JsonIgnoreProperties({"instance", "properties"})
public final class Problem extends ProblemDetail {

    private final transient List<FaultReport> errors;

    public Problem(ProblemException cause, Locale language) {
        super(cause.type().status());
        FaultText text = new FaultText(language);
        setType(URI.create(cause.type().uri()));
        setTitle(cause.type().title());
        setDetail(text.summary(cause.faults()));
        errors = cause.faults().stream()
                .map(fault -> FaultReport.of(fault, text))
                .toList();
    }

    @ArraySchema(
            minItems = 1,
            maxItems = Faults.MOST,
            arraySchema = @Schema(description = "The faults found. The list stops at 100."))
    public List<FaultReport> getErrors() {
        return errors;
    }

    @Schema(name = "Fault", description = "One thing that is wrong and its place.")
    @JsonInclude(NON_NULL)
    public record FaultReport(
            @Schema(description = "A stable name. More may be added.", example = "OUT_OF_RANGE")
            String code,

            @Schema(description = "A JSON Pointer from the request's root; for text, into the same game as JSON.")
            @Nullable
            String pointer,

            @Schema(description = "The query parameter at fault.") @Nullable
            String parameter,

            @Schema(description = "The line of the body.", minimum = "1") @Nullable
            Integer line,

            @Schema(description = "What is wrong there.") String detail) {

        static FaultReport of(Fault fault, FaultText text) {
            Integer line = fault.line() == Fault.NO_LINE ? null : fault.line();
            return new FaultReport(fault.code().name(), fault.pointer(), fault.parameter(), line, text.detail(fault));
        }
    }
}
