package snake.cli.check.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static snake.cli.check.submission.Submissions.notebook;
import static snake.cli.check.submission.Submissions.write;
import static snake.cli.check.submission.Submissions.zip;
import static snake.cli.check.submission.Submissions.zipWithNamesIn;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snake.cli.check.process.ProcessRunner;
import snake.cli.support.Platform;
import snake.cli.support.UsageException;

class ClassExportTest {
    private static final String MAIN = "int main() { return 0; }";

    private final ProcessRunner runner = ProcessRunner.open(Platform.current(), null, null);

    @TempDir
    Path folder;

    @AfterEach
    void cleanUp() {
        runner.close();
    }

    @Test
    void takesEachEntryForAStudentInAFolderAndInAZip() throws IOException {
        Object[] files = {
            "week 3/kim.py",
            "print(1)",
            "week 3/lee/src/a.c",
            MAIN,
            "week 3/park.zip",
            zip("hw/a.js", "1"),
            "week 3/choi.rs",
            "",
            "week 3/.DS_Store",
            "",
            "__MACOSX/week 3/._kim.py",
            ""
        };
        write(folder, "class.zip", zip(files));
        write(folder.resolve("class"), files);

        for (String export : List.of("class", "class.zip")) {
            assertThat(outcomes(folder.resolve(export)))
                    .containsExactly("choi.rs: submission.noSource", "kim.py: kim.py", "lee: a.c", "park.zip: a.js");
        }
    }

    @Test
    void givesEachStudentOfCanvasAndMoodleOneRow() throws IOException {
        Object[] canvas = {
            "kimminsu_102_9002_main.c", MAIN,
            "kimminsu_102_9003_game-1.h", "",
            "kimminsu_1020_9004_a.py", "1",
            "김철수_LATE_103_9005_1_2_snake.py", "1",
            "park_104_text.html", "",
            "LATE_anon_aB3xZ_9006_a.py", "1",
            "park_104_9007_Makefile", ""
        };
        Object[] moodle = {
            "Lee Young Hee_77_assignsubmission_file/snake.py", "1",
            "Lee Young Hee_77_assignsubmission_onlinetext/onlinetext.html", "",
            "Choi_78_assignsubmission_file_/a.js", "1",
            "Han_79_assignsubmission_file_a.c", MAIN,
            "Han_79_assignsubmission_file_b.h", ""
        };
        write(folder, "canvas.zip", zip(canvas), "moodle.zip", zip(moodle));

        assertThat(outcomes(folder.resolve("moodle.zip")))
                .containsExactly("Choi_78: a.js", "Han_79: a.c b.h", "Lee Young Hee_77: snake.py");
        assertThat(outcomes(folder.resolve("canvas.zip")))
                .containsExactly(
                        "anon_aB3xZ: a.py",
                        "kimminsu_102: main.c game.h",
                        "kimminsu_1020: a.py",
                        "park_104: submission.noSource",
                        "김철수_103: 1_2_snake.py");
    }

    @ParameterizedTest
    @CsvSource({
        "snake_3190_20261234_kim.py, snake_3190_20261235_lee.py, 2",
        "2_3_15_kim.py, 2_3_16_lee.py, 2",
        "kim_102_9002_main.c, kim_102_9003_game.h, 1"
    })
    void tellsATeachersOwnNamesFromThoseOfCanvas(String first, String second, int students) throws IOException {
        assertThat(ClassExport.students(write(folder, first, MAIN, second, MAIN), null))
                .hasSize(students);
    }

    @Test
    void buildsEachVersionOfAProjectFromItsOwnFiles() throws IOException {
        for (String version : List.of("kim/v1/", "kim/v2/")) {
            write(
                    folder,
                    version + "Main.java",
                    "class Main { void main() {} }",
                    version + "Board.java",
                    "// " + version);
        }
        write(folder, "lee.py", "1");

        assertThat(ClassExport.students(folder, null)
                        .get(0)
                        .read(runner.workspace(), null)
                        .programs())
                .extracting(program -> program.file() + " "
                        + program.sources().text().lines().skip(1).toList())
                .containsExactly("v1/Main.java [// kim/v1/]", "v2/Main.java [// kim/v2/]");
    }

    @Test
    void takesAnExportOfOneStudentForThatStudent() throws IOException {
        write(folder, "Lee_77_assignsubmission_file/a.py", "1", "Lee_77_assignsubmission_file/b.pdf", "");

        assertThat(outcomes(folder)).containsExactly("Lee_77: a.py");
    }

    @Test
    void keepsAStudentWhoHandedInNothing() throws IOException {
        write(folder, "class.zip", zip("kim/", "", "lee.py", "1"));

        assertThat(outcomes(folder.resolve("class.zip"))).containsExactly("kim: submission.empty", "lee.py: lee.py");
    }

    @Test
    void keepsTheNamesOfZipsFromKoreanWindowsAndFromAMac() throws IOException {
        String fromMac =
                new String(Normalizer.normalize("김똠.py", Normalizer.Form.NFD).getBytes(UTF_8), ISO_8859_1);
        write(folder, "windows.zip", zipWithNamesIn(Zip.CP949, "김똠\\뱀.py", "1", "이영희.py", "1"));
        write(folder, "mac.zip", zipWithNamesIn(ISO_8859_1, fromMac, "1"));

        assertThat(outcomes(folder.resolve("windows.zip"))).containsExactly("김똠: 뱀.py", "이영희.py: 이영희.py");
        assertThat(outcomes(folder.resolve("mac.zip"))).containsExactly("김똠.py: 김똠.py");
    }

    @Test
    void readsTheNamesOfAZipInTheGivenEncoding() throws IOException {
        Charset gbk = Charset.forName("GBK");
        byte[] project = zipWithNamesIn(gbk, "贪吃蛇.py", "1");
        write(folder, "class.zip", zipWithNamesIn(gbk, "张三_101_assignsubmission_file/作业.zip", project));

        Submission student =
                ClassExport.students(folder.resolve("class.zip"), gbk).get(0);

        assertThat(student.name()).isEqualTo("张三_101");
        assertThat(student.read(runner.workspace(), gbk).programs())
                .extracting(CandidateProgram::file)
                .containsExactly("作业.zip/贪吃蛇.py");
    }

    @Test
    void givesFilesTheNamesThatTheirStudentUses() throws IOException {
        write(
                folder,
                "kim_102_9003_main-3.py",
                "import board\nprint(input())",
                "kim_102_9004_board-0b9e6a1c-52f0-4d3a-9c77-1a2b3c4d5e6f.py",
                "size = 1",
                "lee_103_9005_main.c",
                "#include \"part-1.h\"\n" + MAIN,
                "lee_103_9006_part-1.h",
                "");

        assertThat(outcomes(folder)).containsExactly("kim_102: main.py board.py", "lee_103: main.c part-1.h");
    }

    @Test
    void takesFilesThatAreOneProgramForOneStudentOfCanvas() throws IOException {
        write(folder, "kim_102_9003_main.py", "import board\nprint(input())", "kim_102_9004_board.py", "size = 1");

        assertThat(outcomes(folder)).containsExactly("kim_102: main.py board.py");
    }

    @ParameterizedTest
    @ValueSource(strings = {"env/", "my tools/", ""})
    void leavesOutAVirtualEnvironmentWhateverItsName(String environment) throws IOException {
        List<Object> files = new ArrayList<>(List.of("main.py", "print(input())", environment + "pyvenv.cfg", ""));
        files.addAll(List.of(environment + "lib/damaged.zip", "no zip", environment + "lib/types.ts", ""));
        for (int i = 0; i < 300; i++) {
            files.addAll(List.of(environment + "lib/site-packages/module" + i + ".py", "print(input())"));
        }
        write(folder.resolve("kim"), files.toArray());
        write(folder, "lee.zip", zip(files.toArray()));

        assertThat(outcomes(folder)).containsExactly("kim: main.py", "lee.zip: main.py");
        assertThat(SourceFinder.find(List.of(folder.resolve("kim"))).sources()).hasSize(1);
    }

    @Test
    void keepsAProjectWhoseOwnFolderIsAnEnvironment() throws IOException {
        write(folder, "kim/hw/pyvenv.cfg", "", "kim/hw/main.py", "print(input())", "kim/hw/Lib/a.py", "print(input())");
        write(folder, "kim/generator.py", "print(6)", "lee.py", "1");

        assertThat(outcomes(folder)).first().isEqualTo("kim: main.py");
    }

    @Test
    void refusesABadZipAlone() throws IOException {
        ByteArrayOutputStream large = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(large)) {
            zip.putNextEntry(new ZipEntry("zeros.bin"));
            for (int mib = 0; mib <= 100; mib++) {
                zip.write(new byte[1 << 20]);
            }
        }
        write(
                folder,
                "class.zip",
                zip(
                        "a.zip",
                        zip("../a.py", "1"),
                        "b.zip",
                        zip("/b.py", "1"),
                        "c.zip",
                        large.toByteArray(),
                        "d.zip",
                        "no zip",
                        "e/../../e.py",
                        "1",
                        "f.py",
                        "1"));

        assertThat(outcomes(folder.resolve("class.zip")))
                .containsExactly(
                        "a.zip: zip.leavesFolder",
                        "b.zip: zip.leavesFolder",
                        "c.zip: zip.tooLarge",
                        "d.zip: zip.unreadable",
                        "e: zip.leavesFolder",
                        "f.py: f.py");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            board.py   | n = 1                 | run.py    | from board import n           | run.py board.py
            game.py    | print(input())        | test_a.py | import game                   | game.py or test_a.py game.py
            a.js       | exports.n = 1         | b.js      | require("./a")                | b.js a.js
            a.cpp      | int f(); // main() {  | b.cpp     | int main() {}                 | b.cpp a.cpp
            a.h        | int f();              | b.c       | main() {}                     | b.c a.h
            A.java     | class A {}            | B.java    | class B { void main() {} }    | B.java A.java
            a.py       | print(1)              | notes.pdf | x                             | a.py
            a.py       | print(1)              | b.py      | print(2)                      | a.py or b.py
            helper.py  | n = 1                 | main.py   | import unittest, helper       | main.py helper.py
            main.py    | print(input())        | test.py   | import main                   | main.py or test.py main.py
            queue.c    | int f() {}            | main.cpp  | int main() {}                 | main.cpp queue.c
            B.java     | void main() { C.f() } | C.java    | class C { void main() {} }    | B.java C.java or C.java
            a.c        | int main() {}         | b.c       | int main() {}                 | a.c or b.c
            a.c        | int f() {}            | b.c       | int g() {}                    | submission.noEntry
            a.c        | int main() {}         | b.py      | print(2)                      | b.py or a.c
            main.rs    | fn main() {}          | gen.py    | print(2)                      | submission.otherLanguage
            """)
    void findsAProgramForEachEntryPoint(
            String first, String firstText, String second, String secondText, String outcome) throws IOException {
        write(folder, "kim/" + first, firstText, "kim/" + second, secondText, "lee.py", "1");

        assertThat(outcomes(folder)).first().isEqualTo("kim: " + outcome);
    }

    @Test
    void readsANotebookAsItsCodeCells() throws IOException {
        write(folder, "a.ipynb", notebook("%%time\nn = 7\n", "!pip install x", "print(n\n  % 4)"));

        assertThat(Submissions.read(folder.resolve("a.ipynb"), runner.workspace())
                        .entry()
                        .text()
                        .lines())
                .containsExactly("pass  # %%time", "n = 7", "", "pass  # !pip install x", "print(n", "  % 4)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            print(1)                                                      | notebook.unreadable
            null                                                          | notebook.unreadable
            {"cells": [null]}                                             | notebook.unreadable
            {"cells": [], "metadata": {"kernelspec": {"language": "R"}}}  | notebook.otherLanguage
            """)
    void refusesANotebookThatHoldsNoPython(String text, String outcome) throws IOException {
        assertThat(outcomes(write(folder, "a.ipynb", text))).containsExactly("a.ipynb: " + outcome);
    }

    /** For each student, the files of the program with its entry point first, or the reason that there is none. */
    private List<String> outcomes(Path export) {
        return ClassExport.students(export, null).stream()
                .map(student -> student.name() + ": " + outcome(student))
                .toList();
    }

    private String outcome(Submission student) {
        try {
            return student.read(runner.workspace(), null).programs().stream()
                    .map(program -> program.sources().files().stream()
                            .map(SourceFile::name)
                            .collect(joining(" ")))
                    .collect(joining(" or "));
        } catch (UsageException e) {
            return e.key();
        }
    }
}
