package snake.cli.check.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks for signs that a program uses files, although an online judge gives it only the standard streams. */
public final class FileEvidence {
    private static final int MAX_ANSWER_FILE_BYTES = 32;
    /** These patterns match how Python, Node and Java report a missing file. Java has two messages. */
    private static final List<Pattern> MISSING_FILE = Stream.of(
                    "FileNotFoundError: .*?: ['\"](.+)['\"]",
                    "ENOENT: .*?, \\w+ '(.+)'",
                    "FileNotFoundException: (.+) \\(",
                    "NoSuchFileException: (.+)")
            .map(Pattern::compile)
            .toList();

    private FileEvidence() {}

    /** Returns the name of the missing file that made a program crash, if there is one. */
    public static Optional<String> missingFile(Execution execution) {
        return MISSING_FILE.stream()
                .map(pattern -> pattern.matcher(execution.errors()))
                .filter(Matcher::find)
                .map(matcher -> matcher.group(1))
                .findFirst();
    }

    /** Returns whether a file in the folder holds just a number, and was written no earlier than the run's input. */
    static boolean holdsAnAnswer(Path folder, Path input) {
        try (Stream<Path> files = Files.list(folder)) {
            FileTime start = Files.getLastModifiedTime(input);
            return files.anyMatch(file -> holdsNewNumber(file, start));
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }

    /** Returns the same run, wrapped so that it succeeds only if it leaves a file that holds just a number. */
    static Invocation lookingForAnAnswer(Invocation run) {
        String script = "\"$@\"; grep -qszxE '[[:space:]]*-?[0-9]+[[:space:]]*' -- *";
        return run.withCommand(Shell.running(script, run.command()));
    }

    private static boolean holdsNewNumber(Path file, FileTime start) {
        try {
            return Files.isRegularFile(file)
                    && Files.size(file) <= MAX_ANSWER_FILE_BYTES
                    && Files.getLastModifiedTime(file).compareTo(start) >= 0
                    && Files.readString(file, ISO_8859_1).strip().matches("-?\\d+");
        } catch (IOException e) {
            return false;
        }
    }
}
