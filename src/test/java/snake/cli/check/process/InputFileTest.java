package snake.cli.check.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputFileTest {
    private Path folder;
    private Path path;
    private InputFile file;

    @BeforeEach
    void nameTheFile(@TempDir Path temporary) {
        folder = temporary;
        path = folder.resolve("input.txt");
        file = reserve(path);
    }

    @AfterEach
    void releaseTheFile() {
        file.restore();
    }

    @Test
    void holdsEachCaseAndThenRestoresTheOriginalWithItsTime() throws IOException {
        Files.setLastModifiedTime(Files.writeString(path, "mine"), FileTime.fromMillis(1_000_000));

        file.write("first case");
        file.write("second");
        assertThat(path).hasContent("second");
        file.restore();
        file.restore();

        assertThat(path).hasContent("mine");
        assertThat(Files.getLastModifiedTime(path).toMillis()).isEqualTo(1_000_000);
        assertThat(folder.toFile().list()).containsExactly("input.txt");
    }

    @Test
    void removesAFileThatDidNotExist() {
        file.write("case");
        file.restore();

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void restoresAFileThatTheProgramDeleted() throws IOException {
        Files.writeString(path, "mine");

        file.write("case");
        Files.delete(path);
        file.restore();

        assertThat(path).hasContent("mine");
    }

    @Test
    void touchesNothingWhenAKilledCheckLeftItsBackup() throws IOException {
        Files.writeString(path, "a case");
        Path backup = Files.writeString(folder.resolve("input.txt.snake-backup"), "mine");

        assertThatThrownBy(() -> file.write("case")).hasMessageStartingWith("inputFile.backupExists");
        file.restore();

        assertThat(path).hasContent("a case");
        assertThat(backup).hasContent("mine");
    }

    @Test
    void refusesAFolderAndAPathInAMissingFolder() {
        assertThatThrownBy(() -> reserve(folder)).hasMessageStartingWith("inputFile.notAFile");
        assertThatThrownBy(() -> reserve(folder.resolve("no/input.txt"))).hasMessageStartingWith("file.unwritable");
    }

    private static InputFile reserve(Path path) {
        return InputFile.reserve(path, () -> {});
    }
}
