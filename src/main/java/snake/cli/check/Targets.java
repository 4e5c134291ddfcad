package snake.cli.check;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import snake.cli.check.submission.Language;
import snake.cli.support.Platform;
import snake.cli.support.UsageException;

/**
 * Holds what {@code check} is to check: source files and folders, or a command with its arguments. The first word tells
 * {@code check a.py b.py} from {@code check python3 a.py}. An executable source counts as a command only after
 * {@code --}.
 */
final class Targets {
    private final List<String> files = new ArrayList<>();
    private final List<String> command = new ArrayList<>();
    private final Platform platform;

    Targets(Platform platform) {
        this.platform = platform;
    }

    /**
     * Takes every argument from a command's first word on as part of that command. Among files, options stay options.
     */
    static final class Consumer implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // Picocli's interface takes a Stack.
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

    /** Returns the files and folders to check, or an empty list if a command was given. */
    List<Path> paths() {
        return files.stream().map(Targets::toPath).toList();
    }

    /** Returns the command's words, or an empty list if files were given. */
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
            // In "check java Main.java", the first word is a command even if there is a folder called java.
            return platform.findOnPath(first).findAny().isEmpty()
                    || rest.stream().allMatch(word -> new File(word).isDirectory() || word.startsWith("--"));
        }
        if (!new File(first).exists()) {
            return !first.contains(" ") && platform.findOnPath(first).findAny().isEmpty();
        }
        File file = new File(first);
        return !(afterDashes && file.getParent() != null && platform.isExecutable(file));
    }

    private static boolean isSourceOrFolder(String word) {
        return Language.of(word).isPresent() || new File(word).isDirectory();
    }

    /** Converts a name to a path. Windows refuses the * that is left when a pattern matches no file. */
    private static Path toPath(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new UsageException("file.notFound", name);
        }
    }
}
