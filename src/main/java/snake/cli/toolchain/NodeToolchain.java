package snake.cli.toolchain;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import snake.cli.process.Cores;
import snake.cli.process.Execution;
import snake.cli.process.ProcessRunner;
import snake.cli.process.Workspace;

/** JavaScript on Node.js. Compiling only checks the syntax. */
record NodeToolchain(ProcessRunner runner, Cores cores) implements Toolchain {
    /** Most solutions read this file, which Windows lacks. Descriptor 0 is the same thing everywhere. */
    private static final Pattern DEV_STDIN = Pattern.compile("(['\"`])/dev/stdin\\1");

    /** A judge has neither, and reading the certificates can take longer than the rest of a run. */
    private static final Map<String, String> ENVIRONMENT = Map.of("NODE_OPTIONS", "", "NODE_EXTRA_CA_CERTS", "");

    private static final Pattern NODES_OWN_LINES = Pattern.compile("(?m)^(\\h+at .*|Node\\.js v.*)\\R");

    @Override
    public Build compile(SourceFile original, Path folder) {
        String node = Toolchain.require(runner.platform(), original, List.of("node", "nodejs"));
        SourceFile source = runner.platform().isWindows()
                ? original.withText(DEV_STDIN.matcher(original.text()).replaceAll("0"))
                : original;
        Workspace.write(folder.resolve(source.copyName()), source.text());
        Execution check = cores.run(() -> runner.runTool(List.of(node, "--check", source.copyName()), folder));
        if (!check.succeeded()) {
            throw new CompileException(
                    source.rename(NODES_OWN_LINES.matcher(check.errors()).replaceAll(""), folder));
        }
        return new Build(source, List.of(node, source.copyName()), List.of(), ENVIRONMENT);
    }
}
