package snake.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import snake.cli.process.UsageException;
import snake.testcase.TestCase;

/** {@code cases DIR}: writes the suite as files, for a teacher's own judge. */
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
        CaseFolder.write(folder, cases);
        terminal.out().println(terminal.messages().get("cases.written", cases.size(), folder));
        return ExitCode.OK;
    }
}
