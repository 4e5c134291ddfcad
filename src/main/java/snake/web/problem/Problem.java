package snake.web.problem;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ProblemDetail;
import snake.core.game.fault.Fault;
import snake.core.game.fault.Faults;
import snake.core.game.fault.TraceTooLargeException;
import snake.core.i18n.FaultText;
import snake.web.reply.ServicePath;

/** A problem is the body of every error reply, and of a batch's entry for an invalid game. */
@Schema(
        description = "An error, as RFC 9457 defines it.",
        requiredProperties = {"type", "title", "status", "detail", "errors"})
@JsonPropertyOrder({"type", "title", "status", "detail", "errors", "endTime", "maxTo"})
@JsonIgnoreProperties({"instance", "properties"})
public final class Problem extends ProblemDetail {

    private final transient List<FaultReport> errors;
    private final @Nullable Long endTime;
    private final @Nullable Long maxTo;

    public Problem(ProblemException cause, Locale language, ServicePath service) {
        this(cause, language, service, Faults.MAX_FAULTS);
    }

    /** Lists at most {@code maxErrors} faults. The detail still counts all of them. */
    public Problem(ProblemException cause, Locale language, ServicePath service, int maxErrors) {
        super(cause.type().status());
        FaultText text = new FaultText(language, "problems");
        setType(cause.type().uriUnder(service.contextPath()));
        setTitle(cause.type().title());
        setDetail(text.summary(cause.faults()));
        errors = cause.faults().stream()
                .limit(maxErrors)
                .map(fault -> FaultReport.of(fault, text))
                .toList();
        endTime = cause.getCause() instanceof TraceTooLargeException trace ? trace.endTime() : null;
        maxTo = cause.getCause() instanceof TraceTooLargeException trace ? trace.maxTo() : null;
    }

    @Schema(description = "For a trace that is too large: the second in which the game ends.")
    @JsonInclude(NON_NULL)
    public @Nullable Long getEndTime() {
        return endTime;
    }

    @Schema(description = """
            For a trace that is too large: the largest `to` that fits, with the other parameters as they are. Absent \
            if the body of second `from` alone is too long.""")
    @JsonInclude(NON_NULL)
    public @Nullable Long getMaxTo() {
        return maxTo;
    }

    @ArraySchema(
            minItems = 1,
            maxItems = Faults.MAX_FAULTS,
            arraySchema =
                    @Schema(description = "The faults found. The list stops at 100, and in a batch perhaps sooner."))
    public List<FaultReport> getErrors() {
        return errors;
    }

    @Schema(name = "Fault", description = "One thing that is wrong and its location.")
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

            @Schema(description = "What is wrong there.") String detail,

            @Schema(description = "The likely cause, if one was found. More may be added.", example = "FITS_10875")
            @Nullable
            String hint) {

        static FaultReport of(Fault fault, FaultText text) {
            Integer line = fault.line() == Fault.NO_LINE ? null : fault.line();
            String hint = fault.hints().isEmpty() ? null : fault.hints().get(0).name();
            return new FaultReport(
                    fault.code().name(), fault.pointer(), fault.parameter(), line, text.detail(fault), hint);
        }
    }
}
