package snake.cli.check.output;

import java.util.Optional;
import snake.solver.judge.report.VerdictReport;

/** Says how many of its cases a program passed, for a table. */
record Score(int passed, int cases) {
    /**
     * Returns the score. A file that never ran has none, but a student always has one: 0 of 0 if nothing was checked.
     */
    static Optional<Score> of(CheckResult result, ReportContext context) {
        VerdictReport report = result.report();
        if (report.total() > 0) {
            return Optional.of(new Score(report.diagnosis().passed(), report.total()));
        }
        return context.students()
                ? Optional.of(new Score(0, result.isWrong() ? context.cases() : 0))
                : Optional.empty();
    }
}
