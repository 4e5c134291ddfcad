package snake.api.picture;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.boot.webmvc.test.autoconfigure.WebMvcTest;
import org.springframework.context.annotation.Import;
import snake.Samples;
import snake.api.simulation.SimulationService;
import snake.api.support.ControllerTest;

@WebMvcTest(PictureController.class)
@Import({PictureService.class, SimulationService.class})
class PictureControllerTest extends ControllerTest {
    private static final String PICTURES = "/api/v1/pictures";

    @Test
    void drawsAPostedGame() {
        assertThat(mvc.post().uri(PICTURES + "?format=svg&at=2").content(Samples.JSON))
                .hasContentType("image/svg+xml")
                .bodyText()
                .contains("t=2");
    }

    @Test
    void anInvalidGameIsRefused() {
        assertThat(mvc.post().uri(PICTURES).content("1 0 0")).hasStatus(400);
        assertThat(mvc.get().uri(PICTURES + "?size=1")).hasStatus(400);
    }

    @Test
    void takesAReplayLinksParametersWhole() {
        String link = PICTURES + "?v=1&size=6&apples=3.4&turns=3R";
        byte[] gif = mvc.get().uri(link).exchange().getResponse().getContentAsByteArray();

        assertThat(mvc.get().uri(link + "&follow=1&at=5"))
                .hasContentType("image/gif")
                .body()
                .isEqualTo(gif);
        assertThat(mvc.get().uri(link + "&follow=0&at=5&format=svg")).bodyText().contains("t=5");
    }
}
