package snake.cli.check.toolchain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import snake.cli.check.process.Execution;
import snake.cli.check.process.ProcessRunner;
import snake.cli.check.submission.Sources;
import snake.cli.support.Platform;
import snake.cli.support.UsageException;

/**
 * A tool is a compiler or interpreter that has passed a trial run. A mere stub, as on a new Mac or from the Windows
 * Store, refuses every source, and a program must not be blamed for that.
 *
 * @param trialOutput what the tool printed in its trial run
 */
record Tool(String path, String trialOutput) {
    /**
     * Returns the interpreter's real path, so that runs do not go through a version manager's script. That path is
     * tried once more, in the sandbox if there is one.
     */
    static String interpreter(List<String> names, List<String> printItsPath, ProcessRunner runner, Sources sources) {
        Function<String, List<String>> command =
                path -> Stream.concat(Stream.of(path), printItsPath.stream()).toList();
        return find(names, runner.platform(), sources, path -> {
                    Execution asked = runner.ask(command.apply(path));
                    return asked.succeeded() && !asked.output().isBlank()
                            ? runner.compile(
                                    command.apply(asked.output()),
                                    runner.workspace().newFolder())
                            : asked;
                })
                .trialOutput();
    }

    /** Returns the first of these tools on the PATH whose trial run succeeds and prints something. */
    static Tool find(List<String> names, Platform platform, Sources sources, Function<String, Execution> trial) {
        List<UsageException> failures = new ArrayList<>();
        for (Path path : names.stream().flatMap(platform::findOnPath).toList()) {
            Execution result;
            try {
                result = trial.apply(path.toString());
            } catch (UsageException cannotStart) {
                failures.add(cannotStart);
                continue;
            }
            if (result.succeeded() && !result.output().isBlank()) {
                return new Tool(path.toString(), result.output());
            }
            String words = (result.errors() + result.output()).strip().replaceAll("\\s+", " ");
            failures.add(new UsageException(words.isEmpty() ? "source.silentTool" : "source.brokenTool", path, words));
        }
        throw failures.isEmpty()
                ? new UsageException("source.missingTool", sources.entry().name(), String.join(", ", names))
                : failures.get(0);
    }
}
