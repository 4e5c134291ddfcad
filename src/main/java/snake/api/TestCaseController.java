package snake.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.api.http.Language;
import snake.api.traffic.Replies;
import snake.api.traffic.Reply;
import snake.check.RandomCases;
import snake.check.StandardSuite;
import snake.check.TestCase;
import snake.report.TestCasesReport;
import snake.report.TestCasesZip;
import tools.jackson.databind.json.JsonMapper;

/** Hands out contest inputs with their answers. */
@RestController
class TestCaseController {
    static final List<String> PARAMETERS = List.of("random", "seed", "standard", "format");
    static final int MAX_RANDOM = 1_000;

    private final Replies replies;

    TestCaseController(Replies replies) {
        this.replies = replies;
    }

    @GetMapping("/api/v1/test-cases")
    void list(HttpServletRequest request, HttpServletResponse response) {
        Query query = new Query(request, PARAMETERS);
        int random = (int) query.number("random", 0, MAX_RANDOM, 0);
        long seed = query.number("seed", Long.MIN_VALUE, Long.MAX_VALUE, 0);
        boolean standard = query.flag("standard", true);
        boolean zip = query.choice("format", List.of("json", "zip"), "json").equals("zip");
        query.throwIfFaulty();

        Locale language = Language.negotiate(request, response);
        Reply reply = zip
                ? Reply.of("application/zip", out -> TestCasesZip.write(out, cases(standard, random, seed)))
                        .savedAs("snake-test-cases.zip")
                : Reply.json(json -> JsonMapper.shared()
                        .writeValue(json, TestCasesReport.of(cases(standard, random, seed), language)));
        replies.send(reply.costlyIf(random > 0), request, response);
    }

    private static List<TestCase> cases(boolean standard, int random, long seed) {
        List<TestCase> cases = new ArrayList<>(standard ? StandardSuite.cases() : List.of());
        cases.addAll(RandomCases.generate(random, seed));
        return cases;
    }
}
