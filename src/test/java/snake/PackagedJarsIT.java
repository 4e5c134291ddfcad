package snake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snake.solver.diagnosis.solutions.MistakenPrograms;
import snake.solver.diagnosis.solutions.Source;

/** Uses the service's jar and the checker's jar as the README says. A JDK is all that these tests need. */
class PackagedJarsIT {
    private static final Pattern CURL_EXAMPLE =
            Pattern.compile("\\$ curl localhost:8080(?<path>\\S+) -H '(?<header>.+?): (?<value>.+?)'"
                    + " -d '(?<body>.+)'\\R(?<reply>.+)");
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    @TempDir
    static Path folder;

    private static ServiceProcess service;
    private static Path checker;

    @BeforeAll
    static void startTheServiceAndDownloadTheChecker() throws Exception {
        service = ServiceProcess.startIn(folder);
        checker = folder.resolve("snake-checker.jar");
        CLIENT.send(requestTo("/snake-checker.jar").build(), BodyHandlers.ofFile(checker));
    }

    @AfterAll
    static void stopTheService() {
        service.close();
    }

    @Test
    void theFirstCurlLineOfTheReadmeGivesNine() throws Exception {
        Matcher example = CURL_EXAMPLE.matcher(Files.readString(Path.of("README.md")));
        assertThat(example.find()).isTrue();
        HttpRequest call = requestTo(example.group("path"))
                .header(example.group("header"), example.group("value"))
                .POST(BodyPublishers.ofString(example.group("body")))
                .build();

        assertThat(CLIENT.send(call, BodyHandlers.ofString()).body())
                .startsWith("{\"endTime\":9,")
                .isEqualTo(example.group("reply") + "\n");
    }

    @Test
    void theCheckerPassesARightJavaProgram() throws Exception {
        Process check = check(Source.SETS);

        assertThat(outputOf(check)).contains("PASSED");
        assertThat(check.waitFor()).isZero();
    }

    @Test
    void theCheckerNamesTheMistakeOfAWrongJavaProgram() throws Exception {
        Process check = check(MistakenPrograms.UNMARKED_START);

        assertThat(outputOf(check)).contains("FAILED", "[START_CELL_UNMARKED]");
        assertThat(check.waitFor()).isOne();
    }

    private static HttpRequest.Builder requestTo(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + service.awaitPort() + path));
    }

    private static Process check(Source program) throws IOException {
        Path source = Files.writeString(folder.resolve("Main.java"), program.text());
        ProcessBuilder command = Jvm.with("-jar", checker.toString(), "check", source.toString());
        command.environment().put("LC_ALL", "C");
        return command.redirectErrorStream(true).start();
    }

    private static String outputOf(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }
}
