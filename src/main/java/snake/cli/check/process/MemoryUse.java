package snake.cli.check.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.cli.support.Platform;

/** Asks the system how much memory a process holds, which Java's own API cannot tell. */
final class MemoryUse {
    private static final Pattern IN_PROC = Pattern.compile("VmHWM:\\s*(\\d+) kB");
    /**
     * Matches the last number of a listing: "1,024 K" in tasklist's last column in any language, or all that ps prints.
     */
    private static final Pattern IN_LISTING = Pattern.compile("(?m)(?:^\\h*|\",\")(\\d[^\"\\n]*)\"?\\s*\\z");

    private MemoryUse() {}

    /** Returns whether the memory can be read cheaply from /proc. On other systems, asking starts a process. */
    static boolean isCheapToRead(Platform platform) {
        return platform.property("os.name").orElse("").equals("Linux");
    }

    /**
     * Returns the process's resident memory, which on Linux is its peak so far. It returns 0 if the process has gone or
     * the system does not say.
     */
    static long kibibytesOf(long pid, Platform platform) {
        try {
            Matcher figure = isCheapToRead(platform)
                    ? IN_PROC.matcher(Files.readString(Path.of("/proc/" + pid + "/status"), ISO_8859_1))
                    : IN_LISTING.matcher(listing(pid, platform));
            return figure.find() ? Long.parseLong(figure.group(1).replaceAll("\\D", "")) : 0;
        } catch (IOException | NumberFormatException e) {
            return 0;
        }
    }

    private static String listing(long pid, Platform platform) throws IOException {
        Optional<Path> tool =
                platform.findOnPath(platform.isWindows() ? "tasklist" : "ps").findFirst();
        if (tool.isEmpty()) {
            return "";
        }
        List<String> command = platform.isWindows()
                ? List.of(tool.get().toString(), "/FI", "PID eq " + pid, "/FO", "CSV", "/NH")
                : List.of(tool.get().toString(), "-o", "rss=", "-p", Long.toString(pid));
        try (InputStream output =
                new ProcessBuilder(command).redirectErrorStream(true).start().getInputStream()) {
            return new String(output.readAllBytes(), ISO_8859_1);
        }
    }
}
