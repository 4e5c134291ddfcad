package snake.api.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.Samples;
import snake.api.support.Answer;
import snake.api.support.Contract;
import snake.api.support.ServiceTest;
import snake.solver.diagnosis.Diagnoser;
import snake.solver.diagnosis.solutions.MistakenPrograms;
import snake.solver.diagnosis.solutions.Solution;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The test suite and the diagnosis, as a solver's script would use them. */
class SolutionsTest extends ServiceTest {
    private static final String CASES = "/api/v1/test-cases";
    private static final String DIAGNOSES = "/api/v1/diagnoses";

    @Test
    void everyCaseIsAContestGameWithItsAnswer() {
        JsonNode cases = get(CASES + "?random=200&seed=-5").json().get("cases");
        String inputs = String.join("", cases.findValuesAsString("input"));

        assertThat(cases.size()).isEqualTo(get(CASES).json().get("cases").size() + 200);
        assertThat(post(BATCH + "?strict=true", inputs, WANTING_TEXT).text().lines())
                .containsExactlyElementsOf(cases.findValuesAsString("endTime"));
    }

    @Test
    void theDocumentStatesTheLimitOnAttempts() {
        JsonNode attempts = Contract.DOCUMENT.at("/components/schemas/Attempts/properties/attempts");

        assertThat(attempts.get("maxItems").asInt()).isEqualTo(Diagnoser.MAX_ATTEMPTS);
    }

    @Test
    void theSeedFixesTheGeneratedCases() {
        String generated = CASES + "?standard=false&random=3&seed=";

        assertThat(get(generated + 1).json().get("cases")).hasSize(3);
        assertThat(get(generated + 1).text())
                .isEqualTo(get(generated + 1).text())
                .isNotEqualTo(get(generated + 2).text());
    }

    @Test
    void theSuiteComesAsFilesToo() throws IOException {
        Answer zip = get(CASES + "?format=zip", "Accept", "application/json");

        assertThat(zip.header("Content-Disposition")).contains("attachment");
        assertThat(new ZipInputStream(new ByteArrayInputStream(zip.bytes()))
                        .getNextEntry()
                        .getName())
                .matches("0001-.+\\.in");
    }

    @Test
    void refusesTooManyGeneratedCases() {
        assertThat(get(CASES + "?random=1001").faults(400, "invalid-parameter")).containsExactly("OUT_OF_RANGE random");
    }

    @Test
    void casesSentBackWithRightAnswersPass() {
        JsonNode diagnosis = post(DIAGNOSES, suiteAnsweredOffBy(0), AS_JSON).json();

        assertThat(diagnosis.get("allPassed").asBoolean()).isTrue();
        assertThat(diagnosis.get("explanations")).isEmpty();
        assertThat(diagnosis.get("next")).isEmpty();
    }

    @Test
    void casesSentBackOneShortNameThatMistakeInKorean() {
        JsonNode diagnosis =
                post(DIAGNOSES, suiteAnsweredOffBy(-1), "Accept-Language", "ko").json();

        assertThat(diagnosis.get("conclusive").asBoolean())
                .as("before the games that could refute it")
                .isFalse();
        assertThat(diagnosis.findValuesAsString("id")).containsExactly("LAST_SECOND_UNCOUNTED");
        assertThat(diagnosis.findValue("advice").asString()).containsPattern("[가-힣]");
    }

    @Test
    void runningWhatIsOfferedEndsInAConclusiveNameAndACondition() {
        Solution solution = MistakenPrograms.UNMARKED_START.compile();
        ObjectNode request = JsonMapper.shared().createObjectNode();
        ArrayNode attempts = request.putArray("attempts");
        List<String> next = List.of(Samples.TEXT);
        JsonNode diagnosis;
        do {
            next.forEach(input -> attempts.addObject().put("input", input).put("answer", solution.answer(input)));
            diagnosis = post(DIAGNOSES, request.toString()).json();
            next = diagnosis.get("next").valueStream().map(JsonNode::asString).toList();
        } while (!next.isEmpty());

        assertThat(diagnosis.get("conclusive").asBoolean()).isTrue();
        assertThat(diagnosis.findValuesAsString("id")).containsExactly("START_CELL_UNMARKED");
        assertThat(diagnosis.at("/conditions/0/text").asString())
                .startsWith("Your program fails when the head hits the body on the start cell: in ");
        assertThat(diagnosis.at("/conditions/0/firstSecond").asInt()).isEqualTo(4);
        assertThat(diagnosis.at("/explanations/0/steps/0/time").asInt()).isEqualTo(4);
    }

    @Test
    void aNullAnswerIsACrash() {
        JsonNode diagnosis = post(DIAGNOSES, "{\"attempts\": [{\"input\": \"6 0 1 3 D\", \"answer\": null}]}")
                .json();

        assertThat(diagnosis.get("crashed").asInt()).isEqualTo(1);
        assertThat(diagnosis.at("/counterexample/answer").isNull()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                                   | TOO_FEW /attempts 1
            [{"input": "6 0 1 3 D"}]                             | MISSING /attempts/0/answer 1
            [{"input": "6 0 1 3 D", "answer": 9.5}]              | NOT_AN_INTEGER /attempts/0/answer 1
            [{"input": "", "answer": 9}]                         | MISSING /attempts/0/input 1
            [{"input": "6\\n0\\n1\\n10001 D", "answer": 9}]      | OUT_OF_RANGE /attempts/0/input 4
            """)
    void locatesAFaultyAttempt(String attempts, String fault) {
        assertThat(post(DIAGNOSES, "{\"attempts\": " + attempts + "}").faults(400, "invalid-game"))
                .containsExactly(fault);
    }

    private String suiteAnsweredOffBy(int error) {
        JsonNode cases = get(CASES).json().get("cases");
        cases.forEach(attempt ->
                ((ObjectNode) attempt).put("answer", attempt.get("endTime").asLong() + error));
        return JsonMapper.shared().createObjectNode().set("attempts", cases).toString();
    }
}
