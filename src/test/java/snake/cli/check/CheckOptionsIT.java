package snake.cli.check;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.cli.check.CheckOptionsTest.executable;
import static snake.cli.check.CheckOptionsTest.parse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import snake.cli.support.Platform;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs the executable bit")
class CheckOptionsIT {
    @TempDir
    Path folder;

    @Test
    void runsAnExecutableSourceAsACommandOnlyAfterTwoDashes() throws IOException {
        String script = executable(folder.resolve("a.py"));

        assertThat(parse(script).checksCommand()).isFalse();
        assertThat(parse(script, "b.py").checksCommand()).isFalse();
        assertThat(parse("--", script, "b.py").targets.command()).containsExactly(script, "b.py");
    }

    @Test
    void prefersACommandToAFolderOfTheSameName() throws IOException {
        executable(folder.resolve("src"));
        Platform platform = new Platform(Map.of("PATH", folder.toString()), new Properties());

        assertThat(parse(platform, "src", "Main.java").checksCommand()).isTrue();
        assertThat(parse(platform, "src").checksCommand()).isFalse();
    }
}
