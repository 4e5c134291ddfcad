package snake.web.problem;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.boot.webmvc.test.autoconfigure.WebMvcTest;
import snake.api.support.ControllerTest;

@WebMvcTest(ProblemPageController.class)
class ProblemPageControllerTest extends ControllerTest {

    @Test
    void explainsAProblemAndPointsToTheApiUnderTheContextPath() {
        assertThat(mvc.get().uri("/snake/problems/busy").contextPath("/snake"))
                .bodyText()
                .startsWith("503 Busy")
                .contains(" /snake/swagger-ui.html");
    }
}
