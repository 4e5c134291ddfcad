package snake.api.batch;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.boot.webmvc.test.autoconfigure.WebMvcTest;
import org.springframework.context.annotation.Import;
import snake.Samples;
import snake.api.simulation.SimulationService;
import snake.api.support.ControllerTest;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@WebMvcTest(BatchController.class)
@Import({BatchService.class, SimulationService.class})
class BatchControllerTest extends ControllerTest {
    private static final String BATCH = "/api/v1/simulations/batch";

    @Test
    void anInvalidGameSpoilsNoOther() {
        assertThat(mvc.post().uri(BATCH + "?strict=true").content("6 0 0\n6 0 1 3 D\n"))
                .hasStatusOk()
                .bodyJson()
                .isLenientlyEqualTo("""
                        {"results": [{"error": {"errors": [{"code": "TOO_FEW"}]}}, {"result": {"endTime": 9}}]}""");
    }

    @Test
    void theFaultsOfAWholeBatchAreBoundedAndEachBadGameKeepsOne() {
        String game = "{\"boardSize\":6,\"apples\":[" + String.join(",", nCopies(45, "{\"row\":0,\"col\":0}")) + "]}";

        byte[] reply = mvc.post()
                .uri(BATCH)
                .content(Samples.batch(100, game))
                .exchange()
                .getResponse()
                .getContentAsByteArray();

        List<JsonNode> errors = JsonMapper.shared().readTree(reply).findValues("error");
        assertThat(errors)
                .hasSize(100)
                .allMatch(error -> error.get("detail").asString().endsWith("90 faults in all."));
        assertThat(errors.stream().map(error -> error.get("errors").size()))
                .startsWith(90)
                .filteredOn(count -> count < 90)
                .hasSize(89)
                .startsWith(10, 1)
                .containsOnly(10, 1);
    }
}
