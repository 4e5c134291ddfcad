package snake.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import snake.cli.process.Platform;
import snake.cli.source.Language;

/** Tells {@code check a.py b.py} from {@code check python3 a.py}. What could be started as a command is one. */
final class Targets {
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
        // "check class/*.py" means all of them, even if the first is an executable script.
        boolean severalSources = !afterDashes && !rest.isEmpty() && isSourceOrFolder(rest.get(0));
        return severalSources || !isExecutableScript(first, platform);
    }

    private static boolean isSourceOrFolder(String word) {
        return Language.of(word).isPresent() || new File(word).isDirectory();
    }

    private static boolean isExecutableScript(String word, Platform platform) {
        File file = new File(word);
        if (file.getParent() == null || !platform.isExecutable(file)) {
            return false;
        }
        try (InputStream start = new FileInputStream(file)) {
            return start.read() == '#' && start.read() == '!';
        } catch (IOException e) {
            return false;
        }
    }
}
