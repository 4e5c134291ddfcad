package snake.cli;

import java.util.ArrayList;
import java.util.List;
import snake.check.RandomCases;
import snake.check.StandardSuite;
import snake.check.TestCase;
import snake.cli.process.ExternalProgram;
import snake.cli.verdict.Examiner;
import snake.cli.verdict.Verdict;

/** {@code check -- python3 solution.py}: says why a solution is wrong. */
final class CheckCommand {
    private CheckCommand() {}

    static int run(List<String> arguments, Terminal terminal) {
        CheckOptions options = CheckOptions.parse(arguments);
        if (options.help) {
            terminal.out().println(terminal.messages().get("help.check"));
            return ExitCode.OK;
        }
        Verdict verdict = examine(options, terminal);
        if (options.json) {
            JsonReport.print(verdict, options, terminal);
        } else {
            TextReport.print(verdict, options, terminal);
        }
        return verdict.diagnosis().allPassed() ? ExitCode.OK : ExitCode.WRONG_PROGRAM;
    }

    private static Verdict examine(CheckOptions options, Terminal terminal) {
        List<TestCase> cases = new ArrayList<>(StandardSuite.cases());
        cases.addAll(RandomCases.generate(options.randomCases, options.seed));
        try (ExternalProgram program = ExternalProgram.open(options.command, options.timeLimit(), options.inputFile)) {
            return Examiner.examine(program, cases, new ProgressMarks(terminal, cases.size()));
        }
    }
}
