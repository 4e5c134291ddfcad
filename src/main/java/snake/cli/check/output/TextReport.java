package snake.cli.check.output;

import java.io.PrintStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.cli.check.output.prints.FirstDifference;
import snake.cli.check.runner.RunWithOutput;
import snake.cli.support.Excerpt;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.engine.Step;
import snake.core.format.link.ReplayLink;
import snake.core.game.Cell;
import snake.core.i18n.Messages;
import snake.core.picture.TextBoard;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.solver.diagnosis.report.LikelyMistakeReport;
import snake.solver.judge.VerdictKind;
import snake.solver.judge.report.VerdictReport;
import snake.solver.judge.run.Symptom;
import snake.solver.testcase.TestCase;

/** Prints one program's report: what failed, the smallest input, the cause, and the right game to compare with. */
public final class TextReport {
    private static final String INDENT = "    ";

    private final ReportContext context;
    private final Messages messages;
    private final PrintStream out;

    public TextReport(ReportContext context, PrintStream out) {
        this.context = context;
        this.messages = context.messages();
        this.out = out;
    }

    public void print(CheckResult result) {
        VerdictReport report = result.report();
        if (!result.choice(messages).isEmpty()) {
            paragraph(result.choice(messages));
        }
        report.headline().forEach(this::paragraph);
        quote(Excerpt.ofCompilerOutput(result.compilerOutput()));
        printSymptoms(result);
        report.usage().sentences().forEach(this::paragraph);
        VerdictReport.Example example = report.example();
        if (example != null && result.isWrong()) {
            printInput(example, result.run(example.run()).graded().testCase());
        }
        printDiagnosis(report.diagnosis());
        report.advice().forEach(this::newParagraph);
        if (example != null && example.playsTheGame()) {
            RunWithOutput run = result.run(example.run());
            PlayedGame right = Engine.play(run.graded().testCase().game());
            printPrints(run, result.runs(), right);
            if (report.kind() == VerdictKind.WRONG_GAME) {
                printBoard(right, example.second());
            }
        }
        report.notes().forEach(this::newParagraph);
    }

    private void printSymptoms(CheckResult result) {
        VerdictReport.Example example = result.report().example();
        for (VerdictReport.SymptomReport symptom : result.report().symptoms()) {
            symptom.sentences().forEach(this::paragraph);
            // The example's output is printed beside the right game below, so it is not quoted here as well.
            boolean shownBelow = example != null
                    && example.playsTheGame()
                    && symptom.code() != Symptom.UNDEFINED_BEHAVIOR
                    && example.symptoms().contains(symptom.code());
            if (!shownBelow) {
                quote(Evidence.of(symptom, result));
            }
        }
    }

    private void printInput(VerdictReport.Example example, TestCase testCase) {
        newParagraph(example.heading());
        // The input is not indented, so that it can be copied as it is.
        testCase.input().lines().forEach(out::println);
        if (!example.answers().isEmpty()) {
            out.println();
        }
        example.answers().forEach(this::paragraph);
    }

    private void printDiagnosis(DiagnosisReport diagnosis) {
        diagnosis.explanations().forEach(this::printExplanation);
        LikelyMistakeReport likely = diagnosis.likelyMistake();
        if (likely != null) {
            printExplanation(likely.explanation());
            newParagraph(likely.otherBug());
            printConditions(likely.conditions());
        }
        printConditions(diagnosis.conditions());
        if (diagnosis.tellingCase() != null) {
            newParagraph(diagnosis.tellingCase().text());
        }
    }

    private void printExplanation(DiagnosisReport.ExplanationReport explanation) {
        newParagraph(explanation.heading());
        for (DiagnosisReport.MistakeReport mistake : explanation.mistakes()) {
            out.println("  " + mistake.title() + " [" + mistake.id() + "]");
            TerminalLayout.wrap(mistake.advice()).forEach(line -> out.println(INDENT + line));
        }
        if (explanation.firstWrongSecond() != null) {
            out.println("  " + messages.get("report.firstWrongSecond", explanation.firstWrongSecond()));
        }
    }

    private void printConditions(@Nullable List<DiagnosisReport.ConditionReport> conditions) {
        if (conditions == null) {
            return;
        }
        out.println();
        for (DiagnosisReport.ConditionReport condition : conditions) {
            paragraph(condition.text());
            if (condition.input() != null) {
                condition.input().lines().forEach(out::println);
            }
            if (condition.firstSecond() != null) {
                say("report.firstSecond", condition.firstSecond());
            }
        }
    }

    private void printPrints(RunWithOutput run, List<RunWithOutput> allRuns, PlayedGame right) {
        FirstDifference difference =
                run.graded().passed() ? null : FirstDifference.in(run, allRuns).orElse(null);
        out.println();
        PrintsBesideGame.draw(right, run.execution(), difference == null ? null : difference.line(), messages)
                .forEach(out::println);
        if (difference != null) {
            String how = messages.get("differ." + difference.subject(), difference.expected());
            newParagraph(messages.get(
                    difference.lengthCompared() ? "differ.all" : "differ.headAlone", difference.second(), how));
        }
        String trace = ErrorOutput.of(run.execution()).trace();
        if (!trace.isEmpty()) {
            newParagraph(messages.get("report.trace"));
            quote(trace);
        }
    }

    private void printBoard(PlayedGame played, long second) {
        Step step = played.stepAt(second);
        Cell collision = step.collision();
        out.println();
        if (collision == null) {
            say("board.alive", second, step.head().row(), step.head().col(), step.length());
        } else {
            say("board." + played.cause(), second, collision.row(), collision.col());
        }
        TextBoard.draw(played, second).lines().forEach(line -> out.println(INDENT + line));
        out.println(INDENT + messages.get("board.legend"));
        out.println();
        say("report.replay");
        out.println(ReplayLink.of(context.pageUrl(), played.game(), second));
    }

    private void quote(String output) {
        output.lines().forEach(line -> out.println(INDENT + "| " + line));
    }

    private void say(String key, Object... arguments) {
        paragraph(messages.get(key, arguments));
    }

    private void newParagraph(String text) {
        out.println();
        paragraph(text);
    }

    private void paragraph(String text) {
        TerminalLayout.wrap(Excerpt.visible(text)).forEach(out::println);
    }
}
