package snake.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import snake.cli.support.ExitCode;
import snake.cli.support.HelpOption;
import snake.cli.support.OutputFiles;
import snake.cli.support.SuiteOptions;
import snake.cli.support.Terminal;
import snake.cli.support.UsageException;
import snake.solver.testcase.CaseFile;
import snake.solver.testcase.TestCase;

/** The {@code cases} command writes the test suite as files, for a teacher's own judge. */
@Command(name = "cases", sortOptions = false)
final class CasesCommand implements Callable<Integer> {
    @Mixin
    final SuiteOptions suite = new SuiteOptions();

    @Mixin
    final HelpOption help = new HelpOption();

    @Parameters(arity = "0..1", hidden = true)
    @Nullable
    Path folder;

    private final Terminal terminal;

    CasesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        suite.validate();
        if (folder == null || folder.toString().isEmpty()) {
            throw new UsageException("usage.noCaseFolder");
        }
        List<TestCase> cases = suite.cases();
        write(folder, cases);
        terminal.out().println(terminal.messages().get("cases.written", cases.size(), folder));
        return ExitCode.OK;
    }

    private static void write(Path folder, List<TestCase> cases) {
        OutputFiles.createFolder(folder);
        int number = 0;
        for (TestCase testCase : cases) {
            for (CaseFile file : CaseFile.of(++number, testCase)) {
                OutputFiles.write(folder.resolve(file.name()), file.text().getBytes(US_ASCII));
            }
        }
    }
}
