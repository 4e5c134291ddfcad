package snake.api.solver.testcase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.http.MediaType.APPLICATION_JSON;
import static org.springframework.http.MediaType.TEXT_PLAIN;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.webmvc.test.autoconfigure.WebMvcTest;
import snake.api.support.ControllerTest;

@WebMvcTest(TestCaseController.class)
class TestCaseControllerTest extends ControllerTest {

    @Test
    void listsCasesAsJsonWhateverAcceptSays() {
        assertThat(mvc.get().uri("/api/v1/test-cases?standard=false&random=2").accept(TEXT_PLAIN))
                .hasContentType(APPLICATION_JSON)
                .bodyJson()
                .extractingPath("$.cases[*].name")
                .isEqualTo(List.of("random-1", "random-2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/v1/test-cases", "/api/v1/test-cases.zip"})
    void tooManyCasesAreRefused(String path) {
        assertThat(mvc.get().uri(path + "?random=1001")).hasStatus(400);
    }

    @Test
    void namesTheProblemPackageAsItsFormatAllows() {
        assertThat(mvc.get().uri("/api/v1/problem-package.zip"))
                .hasStatusOk()
                .hasContentType("application/zip")
                .hasHeader("Content-Disposition", "attachment; filename=\"snake.zip\"");
    }
}
