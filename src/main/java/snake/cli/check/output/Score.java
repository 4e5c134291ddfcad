package snake.cli.check.output;

import java.util.Optional;
import snake.solver.judge.report.VerdictReport;

/** Says how many of its cases a program passed, and how many it answered rightly, for a table. */
record Score(int passed, int cases, int rightAnswers) {

    /**
     * Returns the score. Work that was not checked has none, because a spreadsheet would take 0 for a mark. A program
     * that does not compile scores 0 if it is a student's, and otherwise has none either.
     */
    static Optional<Score> of(CheckResult result, ReportContext context) {
        VerdictReport report = result.report();
        if (report.total() > 0) {
            return Optional.of(new Score(
                    report.diagnosis().passed(),
                    report.total(),
                    report.summary().rightAnswers()));
        }
        return context.students() && result.isWrong()
                ? Optional.of(new Score(0, context.cases(), 0))
                : Optional.empty();
    }
}
