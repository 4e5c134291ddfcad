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
 * A compiler or interpreter that is known to work. One that is only a stub, as on a new Mac or in the Windows Store,
 * refuses every source, and that must not be held against a program.
 *
 * @param trialOutput what it printed in its trial
 */
record Tool(String path, String trialOutput) {
    /**
     * The interpreter itself, as it names itself when given these arguments. That spares every run the start of a version
     * manager's script. It is asked once more where it will run, which may be a sandbox.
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

    /** The first of these on the PATH whose trial succeeds and prints something. */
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
