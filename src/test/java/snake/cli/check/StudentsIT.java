package snake.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static snake.cli.check.submission.Submissions.notebook;
import static snake.cli.check.submission.Submissions.write;
import static snake.cli.check.submission.Submissions.zip;
import static snake.cli.check.submission.Submissions.zipWithNamesIn;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.Samples;
import snake.cli.Call;
import snake.cli.check.submission.SourceFinder;
import snake.cli.support.Platforms;

class StudentsIT {
    @TempDir
    Path folder;

    @Test
    void marksAnExportFairly() throws IOException {
        List.of("python3", "bwrap", "time").forEach(Platforms::assumeInstalled);
        String python = Solutions.of("snake.py");
        String helloWorld =
                "public class Main { public static void main(String[] a) { System.out.println(\"Hello\"); } }";
        byte[] export = zip(
                "An_1_assignsubmission_file/snake.py", python.replace("print(time)", "print(time + 1)"),
                "An_1_assignsubmission_file/snake (1).py", python,
                "An_1_assignsubmission_onlinetext/onlinetext.html", "<p>Done.</p>",
                "Bae_2_assignsubmission_file/Main.java", helloWorld,
                "Bae_2_assignsubmission_file/Sets.java", Solutions.of("Sets.java"),
                "Cho_3_assignsubmission_file/main.py", "import unittest, helper\n" + python,
                "Cho_3_assignsubmission_file/helper.py", "size = 1",
                "Do_4_assignsubmission_file/a.ipynb", notebook("import a_module_that_nobody_has", python),
                "Eom_5_assignsubmission_file/Main.java",
                        Solutions.of("Sets.java", "Sets", "Main_뱀").getBytes("MS949"),
                "Go_6_assignsubmission_file/a.py", python.replace("n = int(input())", "n = int(input('N? '))"),
                "Ha_7_assignsubmission_file/a.py",
                        python.replace("print(time)", "print(time, file=open('output.txt', 'w'))"));
        write(folder, "class.zip", export, "tests/a.in", Samples.TEXT, "tests/b.in", "5 0 1 9 L");

        assertThat(marks().lines().skip(1))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("An_1,passed,2,2,").endsWith(",2,An,1,snake (1).py,"),
                        row -> assertThat(row).startsWith("Bae_2,passed,2,2,").endsWith(",Sets.java,"),
                        row -> assertThat(row).startsWith("Cho_3,passed,2,2,").endsWith(",main.py,"),
                        row -> assertThat(row).startsWith("Do_4,not checked,").contains("a_module_that_nobody_has"),
                        row -> assertThat(row)
                                .startsWith("Eom_5,not checked,")
                                .containsPattern("read as \\S+, which was a guess"),
                        row -> assertThat(row)
                                .startsWith("Go_6,failed,0,2,EXTRA_OUTPUT")
                                .endsWith(",2,Go,6,a.py,"),
                        row -> assertThat(row).startsWith("Ha_7,failed,").contains("Writes its answer to a file"));
        assertThat(marks("--encoding=MS949")).contains("Eom_5,passed");
    }

    @Test
    void runsPackagesAndTypedCodeAndBlamesNoModule() throws IOException {
        List.of("python3", "gcc", "bwrap", "time").forEach(Platforms::assumeInstalled);
        String python = Solutions.of("snake.py");
        String play = "def play():\n" + python.indent(4);
        String typed =
                "<p>" + python.replace("<", "&lt;").replace("  ", "&nbsp; ").replace("\n", "<br>") + "</p>";
        byte[] export = zip(
                "an_LATE_101_9001_hw.zip",
                zip("snake/__main__.py", "from .rules import play\nplay()", "snake/rules.py", play),
                "bae_102_9002_main.py",
                "from snake.rules import play\nplay()",
                "bae_102_9003_rules-1.py",
                play,
                "cho_103_text.html",
                typed,
                "do_104_text.html",
                typed + "<p>Ann (class 2)</p>",
                "eom_105_9004_main.c",
                Solutions.of("snake.c"),
                "eom_105_9005_scratch.c",
                "int unfinished( {",
                "go_106_9006_main.py",
                "print(input(",
                "go_106_9007_rules.py",
                "import a_module_that_nobody_has\n" + play,
                "ha_107_9008_rules.py",
                play);
        write(folder, "class.zip", export, "tests/a.in", Samples.TEXT, "tests/b.in", "5 0 1 9 L");

        assertThat(marks().lines().skip(1))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("an_101,passed,").endsWith("snake/__main__.py,late"),
                        row -> assertThat(row).startsWith("bae_102,passed,").endsWith(",main.py,"),
                        row -> assertThat(row).startsWith("cho_103,passed,").endsWith(",text.html,"),
                        row -> assertThat(row)
                                .startsWith("do_104,not checked,,,")
                                .contains("mixed with other text"),
                        row -> assertThat(row).startsWith("eom_105,passed,").endsWith(",main.c,"),
                        row -> assertThat(row)
                                .startsWith("go_106,failed,0,2,COMPILE_ERROR")
                                .endsWith(",main.py,"),
                        row -> assertThat(row)
                                .startsWith("ha_107,not checked,,,")
                                .endsWith(",ha,107,,"));
    }

    @Test
    void marksTheProgramAndNotItsTestsOrItsPlatform() throws IOException {
        List.of("python3", "node", "gcc", "bwrap", "time").forEach(Platforms::assumeInstalled);
        String python = Solutions.of("snake.py");
        String play = Solutions.of("snake.c", "int main(void)", "int play(void)");
        write(folder, "tests/a.in", Samples.TEXT, "tests/b.in", "5 0 1 9 L");
        write(
                folder,
                "class.zip",
                zip(
                        "an/snake.py", python.replace("print(time)", "print(time + 1)"),
                        "an/test.py", "# It reads no input.\nprint(9)",
                        "bae/coding_test.py", python,
                        "bae/generator.py", "print(5)",
                        "cho/main.py", "import game",
                        "cho/game.py", python,
                        "cho/old/game.py", "def (",
                        "do/main.c", "int play(void);\nint main() { return play(); }",
                        "do/v1.c", play.replace("time);\n    return", "0);\n    return"),
                        "do/v2.c", play,
                        "eom/main.c", "#include \"../include/game.h\"\nint main() { return play(); }",
                        "eom/Game.h", play,
                        "go/main.js", "require('./lib/game').play(process.stdin);",
                        "go/game.js", "exports.play = () => {};"));

        assertThat(marks().lines().skip(1))
                .satisfiesExactly(
                        row -> assertThat(row).startsWith("an,failed,0,").endsWith(",snake.py,"),
                        row -> assertThat(row).startsWith("bae,passed,").endsWith(",coding_test.py,"),
                        row -> assertThat(row).startsWith("cho,passed,"),
                        row -> assertThat(row).startsWith("do,not checked,").contains("Several files define"),
                        row -> assertThat(row).startsWith("eom,not checked,").contains("cannot find ../include/game.h"),
                        row -> assertThat(row).startsWith("go,not checked,").contains("cannot find ./lib/game"));
    }

    /** Returns the CSV without its quotes, and without the last four columns, whose time and memory vary. */
    private String marks(String... options) {
        Stream<String> usual = Stream.of(
                "check",
                "--students=" + folder.resolve("class.zip"),
                "--case=" + folder.resolve("tests"),
                "--time-limit=60",
                "--csv");
        return Call.of(Stream.concat(usual, Stream.of(options)).toArray(String[]::new))
                .out()
                .replace("\"", "")
                .replaceAll("(?m)(,{4}|(,[\\d.]+,[ab]){2})$", "");
    }

    @Test
    void givesEveryStudentOneRowAndOneReport() throws IOException {
        List.of("python3", "node", "g++", "bwrap").forEach(Platforms::assumeInstalled);
        String python = Solutions.of("snake.py");
        byte[] export = zipWithNamesIn(
                Charset.forName("MS949"),
                "강/main.py",
                "from game.rules import deque\n" + Solutions.of("snake.py", "from collections import deque", ""),
                "강/game/__init__.py",
                "",
                "강/game/rules.py",
                "from collections import deque",
                "김/src/main.cpp",
                "#include \"game.h\"\nint main() { return play(); }",
                "김/src/my game.cpp",
                Solutions.of("snake.c", "int main(void)", "int play()"),
                "김/include/game.h",
                "int play();",
                "박/과제.zip",
                zip(
                        "src/hw/Main.java",
                                "package hw; class Main { public static void main(String[] a) throws Exception { Sets.play(a); } }",
                        "src/hw/Sets.java", "package hw;" + Solutions.of("Sets.java", "void main(", "void play("),
                        "src/module-info.java", "module hw {}"),
                "서/index.js",
                "require('./lib/snake.js');",
                "서/lib/snake.js",
                Solutions.of("snake.js"),
                "이.ipynb",
                notebook("%%time", python),
                "정.py",
                Solutions.of("snake.py", "print(time)", "print(time + 1)"),
                "조.py",
                " \n",
                "최.rs",
                "fn main() {}");
        write(folder, "class.zip", export, "tests/a.in", Samples.TEXT, "tests/b.in", "5 0 1 9 L");
        Path csv = folder.resolve("marks.csv");
        Path reports = folder.resolve("reports");

        Call check = Call.of(
                "check",
                "--students",
                folder.resolve("class.zip").toString(),
                "--case",
                folder.resolve("tests").toString(),
                "--time-limit=60",
                "--json",
                "--csv",
                csv.toString(),
                "--reports",
                reports.toString());

        assertThat(check.json()
                        .get("programs")
                        .valueStream()
                        .map(row -> row.get("student").asString() + " "
                                + row.get("passed").asInt() + " "
                                + row.at("/symptoms/0/code").asString("PASSED")))
                .containsExactly(
                        "강 2 PASSED",
                        "김 2 PASSED",
                        "박 2 PASSED",
                        "서 2 PASSED",
                        "이.ipynb 2 PASSED",
                        "정.py 0 WRONG_ANSWER",
                        "조.py 0 EMPTY_SOURCE",
                        "최.rs 0 NOT_CHECKED");
        assertThat(check.exitCode()).isOne();
        assertThat(Files.readAllLines(csv)).hasSize(9);
        assertThat(SourceFinder.entriesOf(reports)).hasSize(8).satisfies(files -> {
            assertThat(SourceFinder.displayName(files.get(5))).endsWith("정.py.txt");
            assertThat(files.get(5)).content(UTF_8).contains("FAILED: 2 of 2 cases.", "Right answer: 5");
            assertThat(files.get(7)).content(UTF_8).contains("NOT CHECKED", "최.rs");
        });
    }
}
