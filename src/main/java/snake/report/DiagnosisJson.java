package snake.report;

import java.util.Locale;
import snake.check.Diagnosis;
import snake.check.Explanation;
import snake.check.GradedAttempt;
import tools.jackson.core.JsonGenerator;

/** Writes a diagnosis as the API returns it. */
public final class DiagnosisJson {
    private DiagnosisJson() {}

    public static void write(JsonGenerator json, Diagnosis diagnosis, Locale locale) {
        json.writeStartObject();
        writeMembers(json, diagnosis, locale);
        json.writeEndObject();
    }

    /** Writes into an open object, to which the caller adds members of its own. */
    public static void writeMembers(JsonGenerator json, Diagnosis diagnosis, Locale locale) {
        json.writeBooleanProperty("allPassed", diagnosis.allPassed());
        json.writeNumberProperty("passed", diagnosis.passed());
        json.writeNumberProperty("failed", diagnosis.failed());
        json.writeNumberProperty("crashed", diagnosis.crashed());
        json.writeBooleanProperty("conclusive", diagnosis.conclusive());
        if (diagnosis.counterexample() != null) {
            writeCounterexample(json, diagnosis.counterexample());
        }
        json.writeArrayPropertyStart("explanations");
        for (Explanation explanation : diagnosis.explanations()) {
            writeExplanation(json, explanation, diagnosis.conclusive(), locale);
        }
        json.writeEndArray();
        if (diagnosis.searchCutShort()) {
            json.writeBooleanProperty("searchCutShort", true);
        }
    }

    private static void writeCounterexample(JsonGenerator json, GradedAttempt counterexample) {
        json.writeObjectPropertyStart("counterexample");
        json.writeStringProperty("input", counterexample.input());
        json.writeNumberProperty("endTime", counterexample.endTime());
        if (counterexample.answer() == null) {
            json.writeNullProperty("answer");
        } else {
            json.writeNumberProperty("answer", counterexample.answer().longValue());
        }
        json.writeEndObject();
    }

    private static void writeExplanation(
            JsonGenerator json, Explanation explanation, boolean conclusive, Locale locale) {
        json.writeStartObject();
        json.writeArrayPropertyStart("mistakes");
        for (String id : explanation.mistakes()) {
            MistakeText text = MistakeText.of(id, conclusive, locale);
            json.writeStartObject();
            json.writeStringProperty("id", id);
            json.writeStringProperty("title", text.title());
            json.writeStringProperty("advice", text.advice());
            json.writeEndObject();
        }
        json.writeEndArray();
        if (explanation.firstWrongSecond() != null) {
            json.writeNumberProperty(
                    "firstWrongSecond", explanation.firstWrongSecond().longValue());
        }
        json.writeEndObject();
    }
}
