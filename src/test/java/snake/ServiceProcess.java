package snake;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A copy of the packaged service, which runs in a folder that has nothing of the project. */
record ServiceProcess(Process process, Path log) implements AutoCloseable {
    static ServiceProcess startIn(Path folder) throws IOException {
        Path jar = Files.copy(Path.of(Jvm.serviceJar()), folder.resolve("a copy.jar"));
        Path log = folder.resolve("log");
        Process process = Jvm.with("-jar", jar.toString(), "--server.address=127.0.0.1", "--server.port=0")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        return new ServiceProcess(process, log);
    }

    int awaitPort() {
        return Integer.parseInt(awaitInLog("Tomcat started on port ([0-9]+)").group(1));
    }

    Matcher awaitInLog(String pattern) {
        return await().atMost(Duration.ofMinutes(2))
                .until(() -> Pattern.compile(pattern).matcher(Files.readString(log)), Matcher::find);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
