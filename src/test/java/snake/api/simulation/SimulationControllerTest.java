package snake.api.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.http.MediaType.IMAGE_GIF;
import static org.springframework.http.MediaType.TEXT_PLAIN;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.boot.webmvc.test.autoconfigure.WebMvcTest;
import org.springframework.context.annotation.Import;
import org.springframework.web.bind.MethodArgumentNotValidException;
import snake.Samples;
import snake.api.support.ControllerTest;

@WebMvcTest(SimulationController.class)
@Import(SimulationService.class)
class SimulationControllerTest extends ControllerTest {
    private static final String SIMULATIONS = "/api/v1/simulations";

    @Test
    void answersWithTheEndTime() {
        assertThat(mvc.post().uri(SIMULATIONS).contentType(APPLICATION_JSON).content(Samples.JSON))
                .hasStatusOk()
                .bodyJson()
                .isLenientlyEqualTo("{\"endTime\": 9, \"cause\": \"WALL\"}");
    }

    @Test
    void aSizeOutOfRangeIsRefusedByBeanValidation() {
        var result = mvc.post().uri(SIMULATIONS).content("1 0 0").exchange();

        assertThat(result.getMvcResult().getResolvedException()).isInstanceOf(MethodArgumentNotValidException.class);
        assertThat(result)
                .hasStatus(400)
                .bodyJson()
                .extractingPath("$.detail")
                .isEqualTo("Line 1: board size 1 is below the minimum of 2.");
    }

    @Test
    void anInvalidGameIsRefusedWithEveryFaultWhateverAcceptSays() {
        assertThat(mvc.post().uri(SIMULATIONS).content("6\n2\n7 1\n1 1\n0\n").accept(IMAGE_GIF))
                .hasStatus(400)
                .bodyJson()
                .extractingPath("$.errors[*].code")
                .isEqualTo(List.of("OUT_OF_RANGE", "APPLE_ON_START"));
    }

    @Test
    void noQueryMeansTheDefaults() throws Exception {
        var spelledOut = mvc.post()
                .uri(SIMULATIONS + "?trace=false&strict=false&inputFormat=3190")
                .content("101 0 1 3 r")
                .exchange();

        assertThat(mvc.post().uri(SIMULATIONS).content("101 0 1 3 r"))
                .hasStatusOk()
                .hasBodyTextEqualTo(spelledOut.getResponse().getContentAsString());
    }

    @Test
    void theQuerySaysHowTheBodyIsRead() {
        assertThat(mvc.post()
                        .uri(SIMULATIONS + "?inputFormat=10875")
                        .content("3 0")
                        .accept(TEXT_PLAIN))
                .hasBodyTextEqualTo("4\n");
    }

    @Test
    void aCallerCannotPassOptionsInTheContentType() {
        assertThat(mvc.post()
                        .uri(SIMULATIONS)
                        .contentType("text/plain;strict=true")
                        .content("101 0 0")
                        .accept(TEXT_PLAIN))
                .hasBodyTextEqualTo("101\n");
    }

    @Test
    void aParameterOutOfRangeIsRefused() {
        assertThat(mvc.post().uri(SIMULATIONS + "?trace=true&from=-1").content(Samples.TEXT))
                .hasStatus(400)
                .bodyJson()
                .extractingPath("$.errors[0].parameter")
                .isEqualTo("from");
    }
}
