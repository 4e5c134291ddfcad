package snake.browser.support;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.util.Arrays;
import java.util.Optional;
import org.springframework.core.io.ClassPathResource;

/** Finds the installed browsers and their drivers. */
public final class Programs {
    private Programs() {}

    /** The program that is on PATH under one of these names. */
    static Optional<File> onPath(String... names) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Arrays.stream(names).map(name -> new File(folder, name)))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }

    /** Skips the calling tests if a browser or its driver is missing, or fails them if the variable is true. */
    static void require(String tests, String variable, String names, Optional<File> browser, Optional<File> driver) {
        require(tests, variable, browser.isPresent() && driver.isPresent(), names + " are not both on PATH");
    }

    /** The same for the runtimes with which the page runs programs. */
    public static void requireRuntimes(String tests) {
        boolean built = new ClassPathResource("runtimes/runtimes.json").exists();
        require(
                tests,
                "SNAKE_REQUIRE_BROWSER",
                built,
                "the build has no runtimes: it needs npm, and with -Dquick -Pruntimes");
    }

    private static void require(String tests, String variable, boolean isMet, String reason) {
        if (isMet) {
            return;
        }
        if (Boolean.parseBoolean(System.getenv(variable))) {
            throw new AssertionError(variable + " is true, but " + reason);
        }
        System.out.println("Skipping " + tests + ": " + reason + ".");
        abort(reason);
    }
}
