package snake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of mvnw where no Maven is installed, with a server on loopback in place of Apache's sites. */
@DisabledOnOs(OS.WINDOWS)
class MavenWrapperIT {
    private static final String DOWNLOADS = "dlcdn.apache.org";
    private static final String ARCHIVE = "archive.apache.org";

    private final Map<String, byte[]> zipsBySite = new ConcurrentHashMap<>();
    private final List<String> sitesAsked = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private byte[] maven;

    @TempDir
    private Path project;

    @BeforeEach
    void copyTheWrapperAndServeItsSites() throws Exception {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String site = exchange.getRequestURI().getPath().split("/", -1)[1];
            sitesAsked.add(site);
            exchange.sendResponseHeaders(zipsBySite.containsKey(site) ? 200 : 404, 0);
            exchange.getResponseBody().write(zipsBySite.getOrDefault(site, new byte[0]));
            exchange.close();
        });
        server.start();
        maven = zipWithMvn("echo \"Maven ran $1\"");

        Files.createDirectories(project.resolve(".mvn/wrapper"));
        for (String file : List.of("mvnw", ".mvn/wrapper/InstallMaven.java")) {
            Files.copy(Path.of(file), project.resolve(file));
        }
        String sum =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(maven));
        String properties = ".mvn/wrapper/maven-wrapper.properties";
        Files.writeString(
                project.resolve(properties),
                Files.readString(Path.of(properties))
                        .replaceAll("https?://", loopback())
                        .replaceAll("[0-9a-f]{64}", sum));
        // Hides any Maven that this machine has.
        assertThat(Files.writeString(project.resolve("mvn"), "#!/bin/sh\nexit 1\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    @Test
    void theAddressThatAnIdeReadsIsTheOneThatLasts() throws IOException {
        assertThat(Files.readAllLines(Path.of(".mvn/wrapper/maven-wrapper.properties")))
                .anyMatch(line -> line.startsWith("distributionUrl=https://" + ARCHIVE + "/"));
    }

    @AfterEach
    void stopTheServer() {
        server.stop(0);
    }

    @Test
    void downloadsOnceFromTheQuickSite() throws Exception {
        zipsBySite.putAll(Map.of(DOWNLOADS, maven, ARCHIVE, maven));

        assertThat(mvnw("")).endsWith("Maven ran verify\nexit 0");
        assertThat(mvnw("")).isEqualTo("Maven ran verify\nexit 0");
        assertThat(sitesAsked).containsExactly(DOWNLOADS);
    }

    @Test
    void fallsBackToTheArchive() throws Exception {
        zipsBySite.put(ARCHIVE, maven);

        assertThat(mvnw("")).endsWith("Maven ran verify\nexit 0");
        assertThat(sitesAsked).containsExactly(DOWNLOADS, ARCHIVE);
    }

    @Test
    void asksOnlyTheMirrorAndRefusesAnotherZip() throws Exception {
        zipsBySite.putAll(Map.of("mirror", zipWithMvn("echo Another ran"), ARCHIVE, maven));

        assertThat(mvnw(loopback() + "mirror/maven.zip"))
                .contains("SHA-256")
                .doesNotContain(" ran")
                .endsWith("exit 1");
        assertThat(sitesAsked).containsExactly("mirror");
    }

    private String loopback() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** The output, and then the exit code. */
    private String mvnw(String mirror) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder("sh", project + "/mvnw", "verify").redirectErrorStream(true);
        command.environment().clear();
        command.environment()
                .putAll(Map.of(
                        "PATH",
                        project + ":" + System.getenv("PATH"),
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "MAVEN_USER_HOME",
                        project.toString(),
                        "MVNW_DISTRIBUTION_URL",
                        mirror));
        Process process = command.start();
        return new String(process.getInputStream().readAllBytes(), UTF_8) + "exit " + process.waitFor();
    }

    private static byte[] zipWithMvn(String script) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("apache-maven/bin/mvn"));
            zip.write(script.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
