package snake.cli.check.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CanvasNamesTest {

    /** The first entry is the one that is read, and the others are the rest of the export. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            team_1_101_9001_main.c                                   | team_1       | 101   | false | main.c
            team_1_101_text.html                                     | team_1       | 101   | false | text.html
            team_1_LATE_101_9001_main.c                              | team_1       | 101   | true  | main.c
            team_1_101_9001_3190_a.c                                 | team_1       | 101   | false | 3190_a.c
            team_2026_101_9001_main.c team_2026_101_9002_game.h      | team_2026    | 101   | false | main.c
            team_2026_101_9001_main.c lee_103_9005_a.py              | team_2026    | 101   | false | main.c
            kim_102_9004_3190_snake.py                               | kim          | 102   | false | 3190_snake.py
            kim_12_9004_3190_snake.py kim_12_9005_board.py           | kim          | 12    | false | 3190_snake.py
            kim_12_9004_20261234_kim.py lee_13_9005_a.py             | kim          | 12    | false | 20261234_kim.py
            kim_LATE_12_9004_3190_snake.py                           | kim          | 12    | true  | 3190_snake.py
            LATE_anon_aB3xZ_9006_a.py                                | anon         | aB3xZ | true  | a.py
            kim_102_9004_main-7.py.txt                               | kim          | 102   | false | main.py.txt
            kim_102_9004_a-0b9e6a1c-52f0-4d3a-9c77-1a2b3c4d5e6f.c++  | kim          | 102   | false | a.c++
            kim_102_9004_boj-3190.py                                 | kim          | 102   | false | boj-3190.py
            kim_102_9004___main__.py                                 | kim          | 102   | false | __main__.py
            """)
    void readsAName(String entries, String name, String id, boolean late, String file) {
        List<String> export = List.of(entries.split(" ", -1));

        ExportName read = new CanvasNames(export).read(export.get(0));

        assertThat(read.student()).isEqualTo(new Student(name, id, late));
        assertThat(read.ownFile()).isEqualTo(file);
    }
}
