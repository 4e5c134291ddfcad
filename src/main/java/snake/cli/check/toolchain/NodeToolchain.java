package snake.cli.check.toolchain;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.cli.check.process.Execution;
import snake.cli.check.process.ProcessRunner;
import snake.cli.check.runner.CpuScheduler;
import snake.cli.check.submission.Sources;

/** Runs JavaScript on Node.js. Compiling only checks the entry point's syntax, since a module may never be imported. */
final class NodeToolchain implements Toolchain {
    private static final List<String> NAMES = List.of("node", "nodejs");
    /** This stack is nearly the online judge's 64 MB, and is within what macOS allows. */
    private static final String STACK_SIZE = "--stack-size=60000";
    /** Most solutions read /dev/stdin, which Windows lacks, so the path is replaced by descriptor 0 there. */
    private static final Pattern DEV_STDIN = Pattern.compile("(['\"`])/dev/stdin\\1");

    /**
     * These variables are removed. An online judge has neither, and reading certificates can take longer than a run.
     */
    private static final Map<String, String> ENVIRONMENT = Map.of("NODE_OPTIONS", "", "NODE_EXTRA_CA_CERTS", "");

    private static final Pattern NODES_OWN_LINES = Pattern.compile("(?m)^(\\h+at .*|Node\\.js v.*)\\R");

    private final ProcessRunner runner;
    private final CpuScheduler cores;
    private @Nullable String node;

    NodeToolchain(ProcessRunner runner, CpuScheduler cores) {
        this.runner = runner;
        this.cores = cores;
    }

    @Override
    public Build compile(Sources original, Path folder) {
        String path = node(original);
        Sources sources = runner.platform().isWindows()
                ? original.mapText(text -> DEV_STDIN.matcher(text).replaceAll("0"))
                : original;
        sources.copyTo(folder);
        Execution check = cores.run(
                () -> runner.compile(List.of(path, "--check", sources.entry().copyArgument()), folder));
        if (!check.succeeded()) {
            throw new CompileException(
                    sources.rename(NODES_OWN_LINES.matcher(check.errors()).replaceAll(""), folder));
        }
        List<String> command = List.of(path, STACK_SIZE, sources.entry().copyArgument());
        return new Build(sources, path, LargeStack.wrap(command, runner.platform()), List.of(), ENVIRONMENT);
    }

    private synchronized String node(Sources sources) {
        if (node == null) {
            node = Tool.interpreter(NAMES, List.of("-e", "process.stdout.write(process.execPath)"), runner, sources);
        }
        return node;
    }
}
