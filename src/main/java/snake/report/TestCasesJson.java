package snake.report;

import java.util.List;
import java.util.Locale;
import snake.check.TestCase;
import snake.messages.Messages;
import tools.jackson.core.JsonGenerator;

/** Writes {@code {"cases": [...]}}. */
public final class TestCasesJson {
    private TestCasesJson() {}

    public static void write(JsonGenerator json, List<TestCase> cases, Locale locale) {
        Messages purposes = Messages.of("cases", locale);
        json.writeStartObject();
        json.writeArrayPropertyStart("cases");
        for (TestCase testCase : cases) {
            json.writeStartObject();
            json.writeStringProperty("name", testCase.name());
            json.writeStringProperty("purpose", purposes.get(testCase.purpose()));
            json.writeStringProperty("input", testCase.input());
            json.writeNumberProperty("endTime", testCase.endTime());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
