package snake.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import snake.cli.support.ExitCode;
import snake.cli.support.HelpOption;
import snake.cli.support.OutputFiles;
import snake.cli.support.SuiteOptions;
import snake.cli.support.Terminal;
import snake.cli.support.UsageException;
import snake.solver.icpc.ProblemPackage;
import snake.solver.testcase.CaseFiles;
import snake.solver.testcase.TestCase;
import snake.solver.testcase.TextFile;
import snake.solver.testcase.ZipWriter;

/** The {@code cases} command writes the test suite, or the whole problem, for a teacher's own judge. */
@Command(name = "cases", sortOptions = false)
final class CasesCommand implements Callable<Integer> {
    private static final String ZIP = ".zip";

    @Option(names = "--format", paramLabel = "plain|icpc")
    String format = "plain";

    @Mixin
    final SuiteOptions suite = new SuiteOptions();

    @Mixin
    final HelpOption help = new HelpOption();

    @Parameters(arity = "0..1", hidden = true)
    @Nullable
    Path target;

    private final Terminal terminal;

    CasesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        suite.validate();
        UsageException.require(List.of("plain", "icpc").contains(format), "--format");
        if (target == null || target.toString().isEmpty()) {
            throw new UsageException("usage.noCaseFolder");
        }
        List<TestCase> cases = suite.cases();
        boolean isPackage = format.equals("icpc");
        // A teacher may have changed the limits there, and old cases would stay beside the new ones.
        if (isPackage && Files.exists(target.resolve(ProblemPackage.METADATA))) {
            throw new UsageException("cases.packageExists", target);
        }
        List<TextFile> files = isPackage ? ProblemPackage.of(cases) : CaseFiles.of(cases);
        if (isZip(target)) {
            writeZip(target, files);
        } else {
            writeFolder(target, files);
        }
        terminal.out().println(terminal.messages().get("cases.written." + format, cases.size(), target));
        if (isPackage && !ProblemPackage.isValidName(packageName(target))) {
            terminal.err().println(terminal.messages().get("cases.packageName"));
        }
        return ExitCode.OK;
    }

    private static boolean isZip(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(ZIP);
    }

    private static String packageName(Path path) {
        String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        return isZip(path) ? FilenameUtils.removeExtension(name) : name;
    }

    private static void writeZip(Path zip, List<TextFile> files) {
        OutputFiles.createFolder(zip.resolveSibling(""));
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(zip))) {
            ZipWriter.write(out, files);
        } catch (IOException e) {
            throw new UsageException("file.unwritable", zip);
        }
    }

    private static void writeFolder(Path folder, List<TextFile> files) {
        for (TextFile file : files) {
            Path path = folder.resolve(file.path());
            OutputFiles.createFolder(path.resolveSibling(""));
            OutputFiles.write(path, file.text().getBytes(UTF_8));
        }
    }
}
