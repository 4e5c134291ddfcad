package snake.api.solver.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.boot.webmvc.test.autoconfigure.WebMvcTest;
import snake.api.support.ControllerTest;

@WebMvcTest(DiagnosisController.class)
class DiagnosisControllerTest extends ControllerTest {

    @Test
    void countsRightAnswersInTheLanguageAskedFor() {
        assertThat(mvc.post()
                        .uri("/api/v1/diagnoses")
                        .header("Accept-Language", "ko")
                        .content("""
                {"attempts": [{"input": "6 0 1 3 D", "answer": 9}]}"""))
                .hasStatusOk()
                .hasHeader("Content-Language", "ko")
                .bodyJson()
                .isLenientlyEqualTo("{\"allPassed\": true}");
    }

    @Test
    void takesNoInputOptions() {
        assertThat(mvc.post().uri("/api/v1/diagnoses?strict=true").content("{}"))
                .hasStatus(400)
                .bodyJson()
                .extractingPath("$.errors[0].code")
                .isEqualTo("UNKNOWN_PARAMETER");
    }
}
