package snake.api.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import snake.api.support.ServiceTest;

class PageFilesTest extends ServiceTest {
    private static final Pattern LOADED_FILE = Pattern.compile("(?:src|href)=\"([^\"]+\\.(?:js|css))\"");

    @Test
    void aBrowserAsksForThePagesFilesAgainSoThatAnUpgradeReachesIt() {
        assertThat(List.of("/", "/js/main.js", "/webjars/ace-builds/css/ace.css"))
                .allSatisfy(
                        file -> assertThat(get(file).header("Cache-Control")).isEqualTo("no-cache"));
    }

    /** An IDE starts the service without Maven's steps, so no file that the page starts with may come from one. */
    @Test
    void everyScriptAndStyleIsServedFromTheSourcesOrFromALibrarysJar() {
        List<String> files = LOADED_FILE
                .matcher(get("/").text())
                .results()
                .map(match -> match.group(1))
                .toList();

        assertThat(files)
                .anyMatch(file -> file.endsWith("/ace.js"))
                .allMatch(file -> get("/" + file).status() == 200);
        assertThat(files)
                .filteredOn(file -> !file.startsWith("webjars/"))
                .allSatisfy(file ->
                        assertThat(Path.of("src/main/resources/static", file)).exists());
    }

    @Test
    void theNoticesSayThatTheyAreUtf8() {
        assertThat(get("/notices.txt").header("Content-Type")).isEqualTo("text/plain;charset=UTF-8");
    }
}
