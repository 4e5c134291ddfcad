package snake.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import snake.Samples;
import snake.core.format.text.ContestText;

/** Writes the bodies that wrk sends into a folder. */
public final class RequestBodies {
    private RequestBodies() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Files.writeString(folder.resolve("sample.json"), Samples.JSON);
        Files.writeString(folder.resolve("longest.json"), Samples.json(Samples.longest()));
        Files.writeString(folder.resolve("longest.in"), ContestText.of(Samples.longest()));
        Files.writeString(folder.resolve("batch.json"), Samples.batch(1_000, Samples.JSON));
    }
}
