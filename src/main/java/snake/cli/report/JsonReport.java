package snake.cli.report;

import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import snake.api.diagnosis.DiagnosisResponse;
import snake.cli.verdict.Finding;
import snake.cli.verdict.Run;
import snake.cli.verdict.Verdict;
import snake.format.link.ReplayLink;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The API's diagnosis, and what only running the program can add. Always UTF-8. */
public final class JsonReport {
    private record SymptomJson(
            String code, int cases, String example, boolean longGamesOnly, String detail, String output) {}

    private final JsonMapper mapper = new JsonMapper();
    private final ReportContext context;
    private final PrintStream out;

    public JsonReport(ReportContext context, PrintStream out) {
        this.context = context;
        this.out = out;
    }

    public void print(CheckResult result) {
        write(members(result));
    }

    public void print(List<CheckResult> results) {
        List<ObjectNode> programs = results.stream()
                .map(result ->
                        mapper.createObjectNode().put("file", result.name()).setAll(members(result)))
                .toList();
        write(Map.of("programs", programs));
    }

    private void write(Object json) {
        out.writeBytes(mapper.writeValueAsBytes(json));
        out.println();
    }

    private ObjectNode members(CheckResult result) {
        if (result instanceof CheckResult.Judged judged) {
            ObjectNode json = members(judged.verdict());
            judged.notes().forEach(note -> json.withArrayProperty("notes").add(note));
            return json;
        }
        if (result instanceof CheckResult.NotCompiled failure) {
            String detail = context.messages().get("report.notCompiled", failure.name());
            return neverRun("COMPILE_ERROR", detail, Excerpt.ofCompilerOutput(failure.compilerOutput()));
        }
        return neverRun("NOT_CHECKED", ((CheckResult.NotChecked) result).reason(), "");
    }

    private ObjectNode members(Verdict verdict) {
        ObjectNode json = mapper.valueToTree(DiagnosisResponse.of(verdict.diagnosis(), context.locale()));
        // The diagnosis also counts the searched inputs, and knows nothing of extra output.
        json.put("allPassed", verdict.failed() == 0)
                .put("passed", verdict.passed())
                .put("failed", verdict.failed())
                .put("crashed", verdict.crashed())
                .put("skipped", verdict.skipped());
        if (verdict.kind() != Verdict.Kind.WRONG_GAME) {
            json.remove("conditions");
            json.putArray("explanations");
            json.putArray("next");
        }
        ArrayNode symptoms = json.putArray("symptoms");
        verdict.findings().forEach(finding -> symptoms.addPOJO(symptom(finding, verdict)));
        Run run = verdict.counterexample();
        if (run != null) {
            json.putObject("counterexample")
                    .put("input", run.testCase().input())
                    .put("endTime", run.testCase().endTime())
                    .put("answer", run.answer());
            json.putObject("printed")
                    .put("output", run.execution().output())
                    .put("errors", run.execution().errors());
            long second = verdict.secondThatMatters(run);
            json.put(
                    "replayLink",
                    ReplayLink.of(context.pageUrl(), run.testCase().game(), second));
        }
        return json;
    }

    private SymptomJson symptom(Finding finding, Verdict verdict) {
        FindingText text = FindingText.of(finding, verdict, context);
        return new SymptomJson(
                finding.symptom().name(),
                finding.cases(),
                finding.example().testCase().name(),
                finding.longGamesOnly(),
                String.join(" ", text.sentences()),
                text.output());
    }

    private ObjectNode neverRun(String code, String detail, String output) {
        ObjectNode json = mapper.createObjectNode()
                .put("allPassed", false)
                .put("passed", 0)
                .put("failed", 0)
                .put("crashed", 0)
                .put("conclusive", false)
                .put("skipped", 0);
        json.putArray("explanations");
        json.putArray("next");
        json.putArray("symptoms").addPOJO(new SymptomJson(code, 0, "", false, detail, output));
        return json;
    }
}
