package snake.cli.check;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static snake.cli.support.Platforms.assumeInstalled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import snake.Samples;
import snake.cli.Call;
import snake.cli.check.submission.Submissions;
import snake.cli.support.Platform;
import snake.cli.support.Platforms;
import snake.solver.testcase.StandardSuite;
import tools.jackson.databind.JsonNode;

class CheckCommandIT {
    private static final Platform NO_TOOLS = new Platform(Map.of("LANG", "C"), new Properties());

    @TempDir
    Path folder;

    @Test
    void savesTheSmallestFailingInputAndRunsItAlone() throws IOException {
        assumeInstalled("gcc");
        String wrong = write("wrong.c", Solutions.of("snake.c", "entered[1][1] = 1;", ""));
        String right = write("right.c", Solutions.of("snake.c"));
        String saved = folder.resolve("fail.txt").toString();

        Call check = Call.of("check", wrong, "--save", saved);
        Call again = Call.of("check", "--case", saved, wrong);
        Call mended = Call.of("check", "--case", saved, right);

        assertThat(check.exitCode()).isOne();
        assertThat(check.prose()).contains("[START_CELL_UNMARKED]");
        assertThat(Path.of(saved)).hasContent("2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n");
        assertThat(again.exitCode()).isOne();
        assertThat(again.err()).contains("x 1/1").doesNotContain("Looking");
        assertThat(again.prose()).contains("Right answer: 4 Your answer: 5").doesNotContain("mistake");
        assertThat(mended.exitCode()).isZero();
        assertThat(mended.prose()).startsWith("PASSED: the answer is 4.");
    }

    @Test
    void checksEverySourceUnderAFolderThoughOneIsBrokenAndOneEndless() throws IOException {
        assumeInstalled("gcc");
        write("a/broken.c", "int main() {");
        write("b/endless.c", "#include <stdio.h>\nint main() { for (;;) puts(\"no end\"); }");
        write("right.c", Solutions.of("snake.c"));
        write("notes.txt", "");
        write("__MACOSX/._right.c", "");

        Call check = Call.of("check", "--json", folder.toString());

        JsonNode programs = check.json().get("programs");
        assertThat(check.exitCode()).isOne();
        assertThat(programs.findValuesAsString("code")).containsExactly("COMPILE_ERROR", "ENDLESS_OUTPUT");
        assertThat(programs.values()).hasSize(3);
        assertThat(programs.at("/2/passed").asInt())
                .isEqualTo(StandardSuite.cases().size());
        assertThat(check.err())
                .contains("1/3 ", "2/3 ", "3/3 ")
                .containsPattern("left out.*\\(1\\): .*notes.txt")
                .contains("--students");
    }

    @Test
    void namesAMissingCompilerAndStillChecksTheOtherFiles() throws IOException {
        String cpp = write("a.cpp", "int main() {}");
        String java = write("b.java", Solutions.of("Sets.java"));
        String game = write("game.txt", Samples.TEXT);
        Path csv = folder.resolve("marks.csv");

        Call alone = Call.of(NO_TOOLS, "", "check", cpp);
        Call both = Call.of(NO_TOOLS, "", "check", "--case", game, "--csv", csv.toString(), cpp, java);

        assertThat(alone.exitCode()).isEqualTo(2);
        assertThat(alone.err()).contains("a.cpp needs a tool that was not found", "g++");
        assertThat(both.exitCode()).isEqualTo(2);
        assertThat(both.prose()).contains("g++", "b.java 1/1", "could not be checked: 1");
        assertThat(csv).content().contains("\"not checked\"", "b.java\",\"passed\"");
    }

    @Test
    void showsACompileErrorAndExitsWithOne() throws IOException {
        Call check = Call.of("check", write("a.java", "class A {"));

        assertThat(check.exitCode()).isOne();
        assertThat(check.prose()).contains("does not compile", "| a.java:1:");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs echo")
    void printsOnlyJsonOnTheOutputStream() {
        String[] arguments = {"check", "--json", "--random=2", "--page-url=https://example.org/snake", "echo", "9"};

        Call check = Call.of(Platforms.speaking("ko_KR.UTF-8"), "", arguments);

        JsonNode report = check.json();
        assertThat(check.exitCode()).isOne();
        assertThat(report.get("passed").asInt() + report.get("failed").asInt())
                .isEqualTo(StandardSuite.cases().size() + 2);
        assertThat(report.at("/counterexample/answer").asInt()).isEqualTo(9);
        assertThat(report.at("/symptoms/0/code").asString()).isEqualTo("SAME_ANSWER");
        assertThat(report.at("/symptoms/0/detail").asString()).contains("같은 답(9)", "--input-file");
        assertThat(report.get("replayLink").asString()).startsWith("https://example.org/snake/#v=1&size=2");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs sh")
    void tellsAProgramThatDiesAtOnceFromOneThatNeverReads() {
        assertThat(Call.of("check", "sh", "-c", "read size; echo 1").prose())
                .contains("[ENDS_AT_ONCE]")
                .doesNotContain("not reading");
        assertThat(Call.of("check", "echo", "3").prose()).contains("not reading standard input");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs echo")
    void checksAProgramOnTheCasesOfAFolderAndOnNoOthers() throws IOException {
        Submissions.write(
                folder, "a.in", Samples.TEXT, "a.out", "9\r\n".getBytes(UTF_16), "b.in", "5 0 1 9 L", "notes.txt", "");

        Call check = Call.of("check", "--case", folder.toString(), "echo", "9");

        assertThat(check.exitCode()).isOne();
        assertThat(check.prose()).contains("FAILED: 1 of 2 cases. Wrong answer on 1 case (b).", "Right answer: 5");
        assertThat(check.err()).doesNotContain("Looking");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs echo")
    void namesTheFileOfABadCaseOrAWrongAnswer() throws IOException {
        Submissions.write(folder, "bad/a.in", "6 1 7 1 1 3 D", "wrong/a.in", Samples.TEXT, "wrong/a.out", "8");

        Call bad = Call.of("check", "--case", folder.resolve("bad").toString(), "echo", "9");
        Call wrong = Call.of("check", "--case", folder.resolve("wrong").toString(), "echo", "9");

        assertThat(bad.err()).containsSubsequence("a.in:", "line 1: row 7");
        assertThat(wrong.err()).contains("a.out does not hold the answer to its input, which is 9");
        assertThat(List.of(bad, wrong)).allMatch(call -> call.exitCode() == 2);
    }

    private String write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text).toString();
    }
}
