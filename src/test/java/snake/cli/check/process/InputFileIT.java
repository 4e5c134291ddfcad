package snake.cli.check.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege")
class InputFileIT {
    @Test
    void keepsALinkAndNeverWritesThroughIt(@TempDir Path folder) throws IOException {
        Path target = folder.resolve("not-there-yet");
        Path link = Files.createSymbolicLink(folder.resolve("input.txt"), target);
        InputFile file = InputFile.reserve(link, () -> {});

        file.write("case");
        assertThat(target).doesNotExist();
        file.restore();
        Files.writeString(target, "mine");
        file.write("case");
        assertThat(target).hasContent("mine");
        file.restore();

        assertThat(Files.readSymbolicLink(link)).isEqualTo(target);
    }
}
