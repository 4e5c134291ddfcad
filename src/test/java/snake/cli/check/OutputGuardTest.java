package snake.cli.check;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.cli.check.submission.Submissions.write;
import static snake.cli.check.submission.Submissions.zip;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snake.Samples;
import snake.cli.Call;

class OutputGuardTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --students=@class.zip --csv=@class.zip           | would be replaced
            @kim.py --csv=@kim.py                            | would be replaced
            @kim.py --csv=@class/../kim.py                   | would be replaced
            @class --csv=@class/lee.py                       | would be replaced
            @kim.py --case=@tests/a.in --save=@tests/a.in    | would be replaced
            @kim.py --case=@tests --csv=@tests/a.in          | would be replaced
            @kim.py --save=@new.csv --csv=@new.csv           | would be replaced
            --csv=@kim.py -- python3 @kim.py                 | would be replaced
            --students=@class --reports=@class               | among the submissions
            --students=@class --reports=@class/new/reports   | among the submissions
            --students=@class --csv=@class/marks.csv         | among the submissions
            --students=@class --csv=@nowhere/marks.csv       | Cannot write
            --students=@class --csv=@tests                   | Cannot write
            --students=@class --reports=@kim.py              | Cannot make the folder
            """)
    void refusesAnOutputBeforeAnythingRunsOrIsWritten(String arguments, String reason) throws IOException {
        write(folder, "kim.py", "1", "class/lee.py", "2", "class.zip", zip("a.py", "3"), "tests/a.in", Samples.TEXT);
        List<String> before = contents();
        Stream<String> words = Stream.of(("check --no-sandbox " + arguments).split(" ", -1));

        Call check = Call.of(
                words.map(word -> word.replace("@", folder + File.separator)).toArray(String[]::new));

        assertThat(check.exitCode()).isEqualTo(2);
        assertThat(check.err()).contains(reason).hasLineCount(1);
        assertThat(contents()).isEqualTo(before);
    }

    private List<String> contents() throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.map(path -> path + " "
                            + (Files.isDirectory(path) ? 0 : path.toFile().length()))
                    .sorted()
                    .toList();
        }
    }
}
