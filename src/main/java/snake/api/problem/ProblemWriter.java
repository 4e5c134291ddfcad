package snake.api.problem;

import java.util.Locale;
import snake.game.Fault;
import snake.report.FaultText;
import tools.jackson.core.JsonGenerator;

/** Words refusals in one language. */
public final class ProblemWriter {
    private final FaultText text;

    public ProblemWriter(Locale locale) {
        this.text = new FaultText(locale);
    }

    public void write(JsonGenerator json, Refusal refusal) {
        json.writeStartObject();
        json.writeStringProperty("type", refusal.type().uri());
        json.writeStringProperty("title", refusal.type().title());
        json.writeNumberProperty("status", refusal.type().status());
        json.writeStringProperty("detail", summary(refusal));
        json.writeArrayPropertyStart("errors");
        refusal.faults().forEach(fault -> write(json, fault));
        json.writeEndArray();
        json.writeEndObject();
    }

    /** One line with the first fault and its place, such as "Apple 2, line 4: row 7 is not between 1 and 6." */
    public String summary(Refusal refusal) {
        return text.summary(refusal.faults());
    }

    private void write(JsonGenerator json, Fault fault) {
        json.writeStartObject();
        json.writeStringProperty("code", fault.code().name());
        if (fault.pointer() != null) {
            json.writeStringProperty("pointer", fault.pointer());
        }
        if (fault.parameter() != null) {
            json.writeStringProperty("parameter", fault.parameter());
        }
        if (fault.line() != Fault.NO_LINE) {
            json.writeNumberProperty("line", fault.line());
        }
        json.writeStringProperty("detail", text.detail(fault));
        json.writeEndObject();
    }
}
