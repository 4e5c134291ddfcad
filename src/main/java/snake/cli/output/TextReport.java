package snake.cli.output;

import java.io.PrintStream;
import java.util.List;
import java.util.Objects;
import snake.api.diagnosis.DiagnosisResponse;
import snake.api.diagnosis.LikelyMistakeReport;
import snake.cli.judge.Finding;
import snake.cli.judge.Judge;
import snake.cli.judge.Run;
import snake.cli.judge.Symptom;
import snake.cli.judge.Verdict;
import snake.cli.judge.Verdict.Kind;
import snake.cli.prints.FirstDifference;
import snake.engine.Engine;
import snake.engine.PlayedGame;
import snake.engine.Step;
import snake.format.link.ReplayLink;
import snake.game.Cell;
import snake.i18n.Messages;
import snake.picture.TextBoard;

/** One program's report for a person: what failed, the smallest input, the cause, and the right game to compare with. */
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
        if (result instanceof CheckResult.NotCompiled failure) {
            say("report.notCompiled", Excerpt.visible(failure.name()));
            quote(Excerpt.ofCompilerOutput(failure.compilerOutput()));
        } else if (result instanceof CheckResult.EmptySource) {
            say("report.emptySource", Excerpt.visible(result.name()));
        } else if (result instanceof CheckResult.NotChecked unchecked) {
            say("report.notChecked", unchecked.reason());
        } else if (result instanceof CheckResult.Judged judged) {
            Run counterexample = judged.verdict().counterexample();
            if (counterexample == null) {
                printPass(judged);
            } else {
                printFailure(judged.verdict(), counterexample);
            }
        }
    }

    private void printPass(CheckResult.Judged judged) {
        Run first = judged.verdict().cases().get(0);
        if (context.singleCase()) {
            say("report.passedOne", first.testCase().endTime());
            printPrints(first, List.of());
        } else {
            say("report.passed", judged.verdict().passed());
        }
        judged.notes().forEach(this::paragraph);
    }

    private void printFailure(Verdict verdict, Run run) {
        if (verdict.kind() == Kind.ONLY_EXTRA_OUTPUT) {
            say(verdict.crashed() == 0 ? "report.onlyPrints" : "report.onlyPrintsSoFar");
        } else if (context.singleCase()) {
            say("report.failedOne");
        } else {
            say("report.failed", verdict.failed(), verdict.cases().size());
        }
        if (verdict.skipped() > 0) {
            say("report.skipped", Judge.MOST_STOPS, verdict.skipped());
        }
        boolean showsGame = verdict.kind() != Kind.NOT_PLAYING && verdict.kind() != Kind.NEEDS_CRLF;
        for (Finding finding : verdict.findings()) {
            FindingText text = FindingText.of(finding, verdict, context);
            text.sentences().forEach(this::paragraph);
            if (!isShownWithTheGame(finding.symptom(), run, showsGame)) {
                quote(text.output());
            }
        }
        printInput(verdict, run);
        if (verdict.kind() == Kind.WRONG_GAME) {
            printDiagnosis(DiagnosisText.of(verdict, context), run);
        }
        if (showsGame) {
            printPrints(run, verdict.cases());
        }
        if (verdict.kind() == Kind.WRONG_GAME) {
            printBoard(Engine.play(run.testCase().game()), verdict.secondThatMatters(run));
        }
    }

    /** What the counterexample printed stands beside the right game, and need not stand twice. */
    private static boolean isShownWithTheGame(Symptom symptom, Run run, boolean showsGame) {
        return showsGame && run.shows(symptom) && symptom != Symptom.UNDEFINED_BEHAVIOR;
    }

    private void printInput(Verdict verdict, Run run) {
        out.println();
        say(verdict.kind() == Kind.WRONG_GAME ? "report.smallestInput" : "report.input");
        // Not indented, so that it can be copied as it is.
        run.testCase().input().lines().forEach(out::println);
        if (verdict.kind() == Kind.ONLY_EXTRA_OUTPUT) {
            return;
        }
        out.println();
        say("report.rightAnswer", run.testCase().endTime());
        if (verdict.kind() == Kind.ANSWER_UNCLEAR) {
            say("report.answerUnclear");
        } else if (run.answer() == null) {
            Symptom why = run.symptoms().stream()
                    .filter(symptom -> symptom != Symptom.UNDEFINED_BEHAVIOR)
                    .findFirst()
                    .orElseThrow();
            say("report.yourAnswer", why);
        } else {
            boolean despiteFault = run.hasRightAnswer() && run.shows(Symptom.UNDEFINED_BEHAVIOR);
            say(despiteFault ? "report.rightDespiteFault" : "report.yourAnswer", run.answer());
        }
    }

    private void printDiagnosis(DiagnosisText diagnosis, Run run) {
        diagnosis.explanations().forEach(this::printExplanation);
        LikelyMistakeReport likely = diagnosis.likelyMistake();
        if (likely != null) {
            printExplanation(likely.explanation());
            newParagraph(likely.otherBug());
            printConditions(Objects.requireNonNullElse(likely.conditions(), List.of()));
        }
        printConditions(diagnosis.conditions());
        if (diagnosis.tellingCase() != null) {
            newParagraph(diagnosis.tellingCase().text());
        }
        boolean namesMistake = !diagnosis.explanations().isEmpty() || likely != null;
        if (namesMistake && diagnosis.stillOpen() != null) {
            newParagraph(diagnosis.stillOpen().text() + " " + messages.get("report.searchStopped"));
        }
        if (!namesMistake && run.shows(Symptom.WRONG_ANSWER) && !PrintsBesideGame.hasPrints(run.execution())) {
            newParagraph(messages.get("report.unexplained"));
        }
    }

    private void printExplanation(DiagnosisResponse.ExplanationReport explanation) {
        newParagraph(explanation.heading());
        for (DiagnosisResponse.MistakeReport mistake : explanation.mistakes()) {
            out.println("  " + mistake.title() + " [" + mistake.id() + "]");
            TerminalLayout.wrap(mistake.advice()).forEach(line -> out.println(INDENT + line));
        }
        if (explanation.firstWrongSecond() != null) {
            out.println("  " + messages.get("report.firstWrongSecond", explanation.firstWrongSecond()));
        }
    }

    private void printConditions(List<DiagnosisResponse.ConditionReport> conditions) {
        if (!conditions.isEmpty()) {
            out.println();
        }
        for (DiagnosisResponse.ConditionReport condition : conditions) {
            paragraph(condition.text());
            if (condition.firstSecond() != null) {
                say("report.firstSecond", condition.firstSecond());
            }
        }
    }

    private void printPrints(Run run, List<Run> cases) {
        FirstDifference difference =
                run.passed() ? null : FirstDifference.in(run, cases).orElse(null);
        out.println();
        PrintsBesideGame.draw(
                        Engine.play(run.testCase().game()),
                        run.execution(),
                        difference == null ? null : difference.line(),
                        messages)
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
        TerminalLayout.wrap(text).forEach(out::println);
    }
}
