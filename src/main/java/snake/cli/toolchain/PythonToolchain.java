package snake.cli.toolchain;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.cli.process.Cores;
import snake.cli.process.Execution;
import snake.cli.process.ProcessRunner;
import snake.cli.process.Workspace;

/** Python 3. Compiling only checks the syntax. */
final class PythonToolchain implements Toolchain {
    private static final List<String> NAMES = List.of("python3", "python", "py");
    /** A syntax error in Python 2. */
    private static final String PRINT_INTERPRETER = "import sys; print(sys.executable, end='')";

    private static final String CHECK_SYNTAX = "import sys; sys.tracebacklimit = 0; name = sys.argv[1]; "
            + "compile(open(name, 'rb').read(), name, 'exec')";
    private static final Pattern ENCODING_LINE = Pattern.compile("\\A((?:.*\\R)??\\h*#.*?coding[:=]\\h*)[-\\w.]+");

    private final ProcessRunner runner;
    private final Cores cores;
    private @Nullable String interpreter;

    PythonToolchain(ProcessRunner runner, Cores cores) {
        this.runner = runner;
        this.cores = cores;
    }

    @Override
    public Build compile(SourceFile original, Path folder) {
        String python = interpreter(original);
        SourceFile source =
                original.withText(ENCODING_LINE.matcher(original.text()).replaceFirst("$1utf-8"));
        Workspace.write(folder.resolve(source.copyName()), source.text());
        Execution check = cores.run(
                () -> runner.runTool(List.of(python, "-X", "utf8", "-c", CHECK_SYNTAX, source.copyName()), folder));
        if (!check.succeeded()) {
            throw new CompileException(source.rename(check.errors(), folder));
        }
        return new Build(source, List.of(python, "-X", "utf8", source.copyName()), List.of(), Map.of());
    }

    /**
     * Asks each candidate where its interpreter is. That passes over the python3 of Windows, which only points to the
     * Store, and spares every run the start of a version manager's script.
     */
    private synchronized String interpreter(SourceFile source) {
        if (interpreter == null) {
            List<Path> candidates =
                    NAMES.stream().flatMap(runner.platform()::findOnPath).toList();
            interpreter = candidates.stream()
                    .map(path -> runner.runTool(
                            List.of(path.toString(), "-X", "utf8", "-c", PRINT_INTERPRETER), Path.of("")))
                    .filter(answer -> answer.succeeded() && !answer.output().isBlank())
                    .map(Execution::output)
                    .findFirst()
                    .orElseThrow(() -> Toolchain.missing(source, NAMES));
        }
        return interpreter;
    }
}
