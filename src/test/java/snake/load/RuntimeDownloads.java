package snake.load;

import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A class that starts on C++ together: 30 clients fetch its runtime as the page does, but never try again. */
public final class RuntimeDownloads {
    private static final int BROWSERS = 30;
    private static final int CHUNK_BYTES = 64 * 1024;

    private RuntimeDownloads() {}

    /** Takes the service's address, and how long a client pauses after each 64 KiB, in milliseconds. */
    public static void main(String[] args) throws Exception {
        Target target = Target.at(args[0]);
        long pauseMillis = Long.parseLong(args[1]);
        JsonNode files;
        try (InputStream manifest = open(target, "runtimes.json")) {
            files = JsonMapper.shared().readTree(manifest).required("clang");
        }

        Bystander bystander = new Bystander(target).start();
        Instant start = Instant.now();
        ExecutorService browsers = Executors.newFixedThreadPool(BROWSERS);
        Callable<Boolean> browser = () -> getsAll(Target.at(args[0]), files, pauseMillis);
        int complete = 0;
        for (Future<Boolean> download : browsers.invokeAll(Collections.nCopies(BROWSERS, browser))) {
            complete += download.get() ? 1 : 0;
        }
        System.out.printf(
                "  %d of %d got it all, in %d s%n",
                complete, BROWSERS, Duration.between(start, Instant.now()).toSeconds());
        System.exit(bystander.stop() && complete == BROWSERS ? 0 : 1);
    }

    private static boolean getsAll(Target target, JsonNode files, long pauseMillis) throws InterruptedException {
        byte[] chunk = new byte[CHUNK_BYTES];
        for (JsonNode file : files) {
            long missing = file.required("bytes").asLong();
            try (InputStream body = open(target, file.required("address").asString())) {
                for (int read; (read = body.readNBytes(chunk, 0, CHUNK_BYTES)) > 0; missing -= read) {
                    Thread.sleep(pauseMillis);
                }
            } catch (IOException e) {
                System.out.println("  " + e);
                return false;
            }
            if (missing != 0) {
                return false;
            }
        }
        return true;
    }

    private static InputStream open(Target target, String address) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(target.base().resolve("/runtimes/" + address))
                .build();
        return target.client().send(request, BodyHandlers.ofInputStream()).body();
    }
}
