package snake.api.solver.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.webmvc.test.autoconfigure.AutoConfigureMockMvc;
import org.springframework.http.MediaType;
import org.springframework.test.web.servlet.assertj.MockMvcTester;
import org.springframework.test.web.servlet.assertj.MvcTestResult;
import snake.solver.testcase.StandardSuite;

@SpringBootTest
@AutoConfigureMockMvc
class JudgeControllerTest {
    private static final String RUN = """
            {"purpose": "CASE", "game": "2 0 1 5 D", "withFile": false, "timeLimit": 5000, "digest":
              {"ending": "EXITED", "exitCode": 0, "millis": 1, "numbers": ["999999999999999999"], "numberLines": [], "flags": []}}""";
    private static final String REQUEST = """
            {"onlyGame": "", "lastFailure": "", "memoryMib": 512, "runs": [%s]}""".formatted(RUN);

    @Autowired
    MockMvcTester mvc;

    @Test
    void asksForTheFirstRunsAndGivesNoReportYet() {
        assertThat(judge(REQUEST.replace(RUN, "")))
                .hasStatusOk()
                .bodyJson()
                .doesNotHavePath("$.report")
                .extractingPath("$.trials[0].input")
                .isEqualTo(StandardSuite.cases().get(0).input());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "CASE"           | null
            "CASE"           | "OTHER"
            "numberLines": [] | "numberLines": [null]
            , "flags": []    | ''
            2 0 1 5 D        | 2 0 1
            2 0 1 5 D        | 1000 0 1 5 D
            "onlyGame": ""   | "onlyGame": "x"
            "millis": 1      | "millis": 1e30
            "lastFailure": "", | ''
            """)
    void refusesWhatThePageWouldNotSend(String part, String replacement) {
        assertThat(judge(REQUEST)).hasStatusOk();
        assertThat(judge(REQUEST.replace(part, replacement))).hasStatus4xxClientError();
    }

    @Test
    void neverJudgesAProgramInThePageByItsMemory() {
        String request = REQUEST.replace("512", "-1").replace("\"onlyGame\": \"", "\"onlyGame\": \"2 0 1 5 D");
        String probes = Stream.of("meals-after-last-turn", "into-the-body")
                .map(StandardSuite::named)
                .map(game -> RUN.replace("2 0 1 5 D", game.input().replace('\n', ' '))
                        .replace("999999999999999999", "" + game.endTime()))
                .collect(joining(","));

        assertThat(judge(request.replace(RUN, RUN + "," + probes)))
                .hasStatusOk()
                .bodyJson()
                .extractingPath("$.report.symptoms[*].code")
                .asArray()
                .contains("WRONG_ANSWER")
                .doesNotContain("MEMORY_LIMIT");
    }

    @Test
    void aStringHasTheLimitThatItHasInAnyOtherCall() {
        String longest = "2 0 0" + " ".repeat(8_187);

        assertThat(judge(withOnlyGame(longest))).hasStatusOk();
        assertThat(judge(withOnlyGame(longest + " "))).hasStatus(400);
        assertThat(judge(withOnlyGame("뱀" + " ".repeat(15_900_000))))
                .hasStatus(400)
                .bodyJson()
                .extractingPath("$.errors[0].code")
                .isEqualTo("PARSER_LIMIT");
    }

    @Test
    void isNoPartOfTheOpenApiDocument() {
        assertThat(mvc.get().uri("/v3/api-docs")).hasStatusOk().bodyText().doesNotContain("/api/page");
    }

    private static String withOnlyGame(String game) {
        return REQUEST.replace(RUN, "").replace("\"onlyGame\": \"", "\"onlyGame\": \"" + game);
    }

    private MvcTestResult judge(String body) {
        return mvc.post()
                .uri("/api/page/rulings")
                .contentType(MediaType.APPLICATION_JSON)
                .content(body)
                .exchange();
    }
}
