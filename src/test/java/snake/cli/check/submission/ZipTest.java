package snake.cli.check.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZipTest {
    @Test
    void manyThreadsReadOneZipWithKoreanNames(@TempDir Path folder) throws Exception {
        Path file = Files.write(
                folder.resolve("class.zip"), Submissions.zipWithNamesIn(Zip.CP949, "김철수/풀이.py", "print(9)"));
        SubmittedFile solution = Zip.entriesOf(file, "class.zip", null).get(0);
        List<Callable<String>> readers = Collections.nCopies(5_000, () -> new String(solution.read(1), UTF_8));
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            for (Future<String> read : threads.invokeAll(readers)) {
                assertThat(read.get()).isEqualTo("print(9)");
            }
        } finally {
            threads.shutdown();
        }
    }
}
