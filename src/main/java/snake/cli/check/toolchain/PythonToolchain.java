package snake.cli.check.toolchain;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import snake.cli.check.process.Execution;
import snake.cli.check.process.ProcessRunner;
import snake.cli.check.runner.CpuScheduler;
import snake.cli.check.submission.Sources;

/** Runs Python 3. Compiling only checks the entry point's syntax, since a module may never be imported. */
final class PythonToolchain implements Toolchain {
    private static final List<String> NAMES = List.of("python3", "python", "py");
    /** This line is a syntax error in Python 2, so that version is never chosen. */
    private static final String PRINT_INTERPRETER = "import sys; print(sys.executable, end='')";

    private static final String CHECK_SYNTAX =
            "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
    private static final Pattern ENCODING_LINE = Pattern.compile("\\A((?:.*\\R)??\\h*#.*?coding[:=]\\h*)[-\\w.]+");

    private final ProcessRunner runner;
    private final CpuScheduler cores;
    private @Nullable String interpreter;

    PythonToolchain(ProcessRunner runner, CpuScheduler cores) {
        this.runner = runner;
        this.cores = cores;
    }

    @Override
    public Build compile(Sources original, Path folder) {
        String python = interpreter(original);
        Sources sources = original.mapText(text -> ENCODING_LINE.matcher(text).replaceFirst("$1utf-8"));
        sources.copyTo(folder);
        List<String> command = List.of(
                python, "-X", "utf8", "-c", CHECK_SYNTAX, sources.entry().copyArgument());
        Execution check = cores.run(() -> runner.compile(command, folder));
        if (!check.succeeded()) {
            throw new CompileException(sources.rename(check.errors(), folder));
        }
        return new Build(sources, python, start(python, sources), List.of(), Map.of());
    }

    private static List<String> start(String python, Sources sources) {
        if (!sources.isPackage()) {
            return List.of(python, "-X", "utf8", sources.entry().copyArgument());
        }
        String module =
                FilenameUtils.removeExtension(sources.entry().copyPath()).replace('/', '.');
        return List.of(python, "-X", "utf8", "-m", module);
    }

    private synchronized String interpreter(Sources sources) {
        if (interpreter == null) {
            interpreter = Tool.interpreter(NAMES, List.of("-X", "utf8", "-c", PRINT_INTERPRETER), runner, sources);
        }
        return interpreter;
    }
}
