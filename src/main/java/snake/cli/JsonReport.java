package snake.cli;

import snake.cli.verdict.Finding;
import snake.cli.verdict.Run;
import snake.cli.verdict.Verdict;
import snake.format.ReplayLink;
import snake.report.DiagnosisReport;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** The API's diagnosis, and what only running the program can add. Always UTF-8. */
final class JsonReport {
    private JsonReport() {}

    static void print(Verdict verdict, CheckOptions options, Terminal terminal) {
        JsonMapper mapper = JsonMapper.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        try (JsonGenerator json = mapper.createGenerator(terminal.out())) {
            json.writeStartObject();
            mapper.valueToTree(DiagnosisReport.of(verdict.diagnosis(), terminal.locale()))
                    .forEachEntry(json::writePOJOProperty);
            json.writeNumberProperty("skipped", verdict.skipped());
            json.writeArrayPropertyStart("symptoms");
            for (Finding finding : verdict.findings()) {
                write(json, finding, FindingText.of(finding, verdict, options, terminal.messages()));
            }
            json.writeEndArray();
            Run run = verdict.counterexample();
            if (run != null) {
                long second = verdict.secondThatMatters(run);
                json.writeStringProperty(
                        "replayLink",
                        ReplayLink.of(options.pageUrl, run.testCase().game(), second));
            }
            json.writeEndObject();
        }
        terminal.out().println();
    }

    private static void write(JsonGenerator json, Finding finding, FindingText text) {
        json.writeStartObject();
        json.writeStringProperty("code", finding.symptom().name());
        json.writeNumberProperty("cases", finding.cases());
        json.writeStringProperty("example", finding.example().testCase().name());
        json.writeBooleanProperty("longGamesOnly", finding.longGamesOnly());
        json.writeStringProperty("detail", String.join(" ", text.sentences()));
        json.writeStringProperty("output", text.output());
        json.writeEndObject();
    }
}
