package snake.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.cli.process.Platform;
import snake.cli.source.Language;

/** Tells {@code check a.py b.py} from {@code check python3 a.py}. What could be started as a command is one. */
final class Targets {
    private static final int LONGEST_SCRIPT = 64 * 1024;
    private static final Pattern READS_ARGUMENTS = Pattern.compile("\\b(argv|argparse|parseArgs)\\b");

    private Targets() {}

    static boolean areSources(List<String> words, boolean afterDashes, Platform platform) {
        if (words.isEmpty() || !isSourceOrFolder(words.get(0))) {
            return false;
        }
        String first = words.get(0);
        List<String> rest = words.subList(1, words.size());
        if (new File(first).isDirectory()) {
            // "check java Main.java", beside a folder called java.
            return platform.findOnPath(first).findAny().isEmpty()
                    || rest.stream().allMatch(word -> new File(word).isDirectory() || word.startsWith("--"));
        }
        if (!new File(first).exists()) {
            return !first.contains(" ") && platform.findOnPath(first).findAny().isEmpty();
        }
        String script = executableScript(first, platform);
        // "check class/*.py" means all of them, even if the first is an executable script. But one that reads its
        // arguments is a wrapper, as in "check ./run.py a.py".
        boolean severalSources = !afterDashes && !rest.isEmpty() && isSourceOrFolder(rest.get(0));
        return script == null
                || (severalSources && !READS_ARGUMENTS.matcher(script).find());
    }

    private static boolean isSourceOrFolder(String word) {
        return Language.of(word).isPresent() || new File(word).isDirectory();
    }

    /** The text of a script that can be started as a command, or null if this is none. */
    private static @Nullable String executableScript(String word, Platform platform) {
        File file = new File(word);
        if (file.getParent() == null || !platform.isExecutable(file)) {
            return null;
        }
        try (InputStream bytes = new FileInputStream(file)) {
            String text = new String(bytes.readNBytes(LONGEST_SCRIPT), ISO_8859_1);
            return text.startsWith("#!") ? text : null;
        } catch (IOException e) {
            return null;
        }
    }
}
