package snake.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import snake.cli.process.Platform;
import snake.cli.process.UsageException;
import snake.cli.submission.Language;

/**
 * What {@code check} is to check: source files and folders, or a command with its arguments. It tells {@code check a.py
 * b.py} from {@code check python3 a.py}: what could be started as a command is one.
 */
final class Targets {
    private static final int LONGEST_SCRIPT = 64 * 1024;
    private static final Pattern READS_ARGUMENTS = Pattern.compile("\\b(argv|argparse|parseArgs)\\b");

    private final List<String> files = new ArrayList<>();
    private final List<String> command = new ArrayList<>();
    private final Platform platform;

    Targets(Platform platform) {
        this.platform = platform;
    }

    /** From a command's first word on, every argument is the solver's. Among files, options may stand anywhere. */
    static final class Consumer implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // Picocli's signature.
        public void consumeParameters(Stack<String> rest, ArgSpec parameter, CommandSpec check) {
            Targets targets = parameter.getValue();
            List<String> all = check.root().commandLine().getParseResult().originalArgs();
            int position = all.size() - rest.size();
            List<String> words = all.subList(position, all.size());
            if (!targets.files.isEmpty()
                    || targets.areSources(words, all.subList(0, position).contains("--"))) {
                targets.files.add(rest.pop());
            } else {
                targets.command.addAll(words);
                rest.clear();
            }
        }
    }

    /** Empty if there is a command. */
    List<Path> paths() {
        return files.stream().map(Targets::toPath).toList();
    }

    /** Empty if there are files. */
    List<String> command() {
        return command;
    }

    boolean isEmpty() {
        return files.isEmpty() && (command.isEmpty() || command.get(0).isBlank());
    }

    private boolean areSources(List<String> words, boolean afterDashes) {
        if (!isSourceOrFolder(words.get(0))) {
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
        String script = executableScript(first);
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
    private @Nullable String executableScript(String word) {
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

    /** Windows refuses the * of a pattern that matched no file. */
    private static Path toPath(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new UsageException("file.notFound", name);
        }
    }
}
