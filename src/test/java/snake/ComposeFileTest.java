package snake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;

class ComposeFileTest {
    /** scripts/check-image sees that the image has no setuid program, against which that option would guard. */
    @Test
    void noServiceAsksForNoNewPrivilegesWhichUbuntusSnapCannotStart() throws IOException {
        Map<String, Map<String, Map<String, Object>>> file =
                new Yaml().load(Files.readString(Path.of("docker-compose.yml")));

        assertThat(file.get("services").values())
                .hasSize(4)
                .allSatisfy(
                        service -> assertThat(service).containsKey("cap_drop").doesNotContainKey("security_opt"));
        assertThat(file.get("services").get("grade"))
                .containsEntry("network_mode", "none")
                .containsEntry("ipc", "none")
                .containsEntry("tmpfs", List.of("/tmp:size=1g,exec,mode=711"))
                .containsKey("profiles");
    }
}
