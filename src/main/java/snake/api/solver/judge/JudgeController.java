package snake.api.solver.judge;

import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.annotations.Hidden;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.solver.judge.report.CompileHint;
import snake.solver.judge.report.VerdictReport;
import snake.web.reply.LanguageResolver;

/** Judges a program that runs in the solver's browser. Its code, output and errors never come here. */
@Hidden
@RestController
@RequestMapping("/api/page")
class JudgeController {
    /** The page shows the report, with the sentence of the first hint whose patterns match. */
    record CompileErrorResponse(VerdictReport report, List<HintResponse> hints) {}

    record HintResponse(String sourcePattern, String errorPattern, String sentence) {}

    private final JudgeService service;

    JudgeController(JudgeService service) {
        this.service = service;
    }

    @PostMapping(path = "/rulings", consumes = APPLICATION_JSON_VALUE)
    ResponseEntity<JudgeResponse> judge(@RequestBody JudgeRequest request, Locale language) {
        return reply(JudgeResponse.of(service.judge(request), language), language);
    }

    @GetMapping("/compile-error")
    ResponseEntity<CompileErrorResponse> compileError(Locale language) {
        List<HintResponse> hints = Stream.of(CompileHint.values())
                .map(hint -> new HintResponse(hint.sourcePattern(), hint.errorPattern(), hint.sentence(language)))
                .toList();
        return reply(new CompileErrorResponse(VerdictReport.notCompiled(List.of(), language), hints), language);
    }

    private static <T> ResponseEntity<T> reply(T body, Locale language) {
        return ResponseEntity.ok()
                .contentType(APPLICATION_JSON)
                .headers(LanguageResolver.headersFor(language))
                .body(body);
    }
}
