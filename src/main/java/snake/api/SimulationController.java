package snake.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import snake.api.problem.HttpFaultCode;
import snake.api.problem.ProblemType;
import snake.api.problem.Refusal;
import snake.api.traffic.Replies;
import snake.api.traffic.Reply;
import snake.api.traffic.Settings;
import snake.engine.PlayedGame;
import snake.format.SimulationJson;
import snake.format.SimulationText;
import snake.format.TraceWindow;
import snake.game.Fault;

/** Says when and how one game ends. */
@RestController
class SimulationController {
    static final List<String> PARAMETERS = List.of("trace", "from", "to", "body", "include", "strict", "inputFormat");

    private final SimulationService service;
    private final Replies replies;
    private final long maxTraceCells;

    SimulationController(SimulationService service, Replies replies, Settings settings) {
        this.service = service;
        this.replies = replies;
        this.maxTraceCells = settings.maxTraceCells();
    }

    @PostMapping("/api/v1/simulations")
    void simulate(HttpServletRequest request, HttpServletResponse response) {
        Query query = new Query(request, PARAMETERS);
        GameInput input = GameInput.of(request, query);
        SimulationOptions options = SimulationOptions.read(query);
        query.throwIfFaulty();

        PlayedGame played = service.play(input.validGame());
        input.body().discard();

        boolean asText = MediaTypes.wantsText(request);
        TraceWindow trace = options.trace() == null ? null : checkedTrace(options.trace(), played, asText);
        replies.send(asText ? text(played, trace) : json(played, options, trace), request, response);
    }

    private TraceWindow checkedTrace(TraceWindow asked, PlayedGame played, boolean asText) {
        TraceWindow trace =
                new TraceWindow(asked.from(), Math.min(asked.to(), played.endTime()), asked.withBody() && !asText);
        if (trace.cells(played) > maxTraceCells) {
            Fault fault = Fault.of(HttpFaultCode.TRACE_TOO_LARGE, "trace.tooLarge", maxTraceCells, played.endTime());
            throw new Refusal(ProblemType.REPLY_TOO_LARGE, fault.inParameter("trace"));
        }
        return trace;
    }

    private static Reply text(PlayedGame played, @Nullable TraceWindow trace) {
        return trace == null
                ? Reply.of(MediaTypes.TEXT, out -> SimulationText.writeEndTime(played, out))
                : Reply.of(MediaTypes.TEXT, out -> SimulationText.writeTrace(played, trace, out));
    }

    private static Reply json(PlayedGame played, SimulationOptions options, @Nullable TraceWindow trace) {
        return Reply.json(json -> {
            SimulationJson members = new SimulationJson(json);
            json.writeStartObject();
            members.writeOutcome(played.outcome());
            if (options.includeGame()) {
                members.writeGame(played.game());
            }
            if (options.includeMeals()) {
                members.writeMeals(played);
            }
            if (trace != null) {
                members.writeTrace(played, trace);
            }
            json.writeEndObject();
        });
    }
}
