package snake.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Locale;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.api.http.Language;
import snake.api.traffic.Replies;
import snake.api.traffic.Reply;
import snake.api.traffic.RequestBody;
import snake.check.Attempt;
import snake.check.Diagnoser;
import snake.format.AttemptsReader;
import snake.report.DiagnosisReport;
import tools.jackson.databind.json.JsonMapper;

/** Says what a solution's answers reveal about it. Only answers come here: the server never runs anyone's code. */
@RestController
class DiagnosisController {
    static final List<String> PARAMETERS = List.of();

    private final Replies replies;

    DiagnosisController(Replies replies) {
        this.replies = replies;
    }

    @PostMapping("/api/v1/diagnoses")
    void diagnose(HttpServletRequest request, HttpServletResponse response) {
        MediaTypes.requireReadable(request);
        new Query(request, PARAMETERS).throwIfFaulty();
        List<Attempt> attempts = AttemptsReader.read(RequestBody.of(request), Attempt::new);
        MediaTypes.choose(request, List.of(MediaType.APPLICATION_JSON));

        Locale language = Language.negotiate(request, response);
        Reply reply = Reply.json(json ->
                JsonMapper.shared().writeValue(json, DiagnosisReport.of(Diagnoser.diagnose(attempts), language)));
        replies.send(reply.costlyIf(attempts.size() > 1), request, response);
    }
}
