package snake.browser.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import snake.browser.support.AbstractBrowserIT;
import snake.browser.support.PrefixProxy;
import snake.browser.support.Tab;
import snake.solver.diagnosis.solutions.MistakenPrograms;

/** A solver has the page's address and a JDK, and nothing else. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Runs the line with sh")
class CheckerDownloadIT extends AbstractBrowserIT {
    @TempDir
    Path folder;

    @Test
    void readsTheMistakeAfterOneDownloadAndOneCommand() throws Exception {
        Path source = Files.writeString(folder.resolve("my snake (1).java"), MistakenPrograms.UNMARKED_START.text());
        try (PrefixProxy proxy = new PrefixProxy(home())) {
            tab.open(proxy.address());
            tab.find("#program-file").sendKeys(source.toString());
            download();

            String report = run(tab.find("#check-line").getText(), 1);

            assertThat(report).contains("The start cell is not marked as body");
            tab.open(report.lines()
                    .filter(line -> line.startsWith(proxy.address() + "#"))
                    .findFirst()
                    .orElseThrow());
            tab.sees("#answer", "4");
        }
    }

    @Test
    void theCheckerHasTheOtherCommandsAndSaysWhichJavaItNeeds() throws Exception {
        Files.writeString(folder.resolve("Main.java"), "class Main {}");
        openGame("");
        tab.click("#other-ways summary");
        download();

        assertThat(run("echo '6 0 1 3 D' | java -jar snake-checker.jar play", 0))
                .isEqualTo("9\n");
        assertThat(run("echo '{\"boardSize\": 0}' | java -jar snake-checker.jar play", 2))
                .contains("Line 1");
        assertThat(run("java --limit-modules java.se,jdk.charsets -jar snake-checker.jar check Main.java", 2))
                .contains("needs a JDK 17", "JRE");
        assertThat(run("javap -v -cp snake-checker.jar snake.cli.CheckerMain", 0))
                .as("loads on Java 8")
                .contains("major version: 52");
    }

    private void download() {
        tab.downloadTo(folder);
        tab.click("#checker");
        Tab.eventually(() -> assertThat(folder.resolve("snake-checker.jar")).exists());
    }

    private String run(String line, int exitCode) throws Exception {
        ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-c", line)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment().clear();
        shell.environment()
                .put("PATH", Path.of(System.getProperty("java.home"), "bin").toString());
        shell.environment().put("JDK_JAVA_OPTIONS", "-Xmx256m -XX:TieredStopAtLevel=1");
        Process process = shell.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
        // The launcher announces the options that this test gives it.
        return output.replaceFirst("^NOTE: Picked up JDK_JAVA_OPTIONS.*\n", "");
    }
}
