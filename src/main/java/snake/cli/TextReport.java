package snake.cli;

import java.io.PrintStream;
import java.util.Locale;
import snake.check.Diagnosis;
import snake.check.Explanation;
import snake.cli.verdict.Examiner;
import snake.cli.verdict.Finding;
import snake.cli.verdict.Run;
import snake.cli.verdict.Symptom;
import snake.cli.verdict.Verdict;
import snake.engine.Engine;
import snake.engine.PlayedGame;
import snake.engine.Step;
import snake.format.ReplayLink;
import snake.game.Cell;
import snake.messages.Messages;
import snake.picture.TextBoard;
import snake.report.MistakeText;

/** The verdict for a person: what failed, the smallest input, the mistake, and the board at the second that matters. */
final class TextReport {
    private static final String INDENT = "    ";

    private final Verdict verdict;
    private final Diagnosis diagnosis;
    private final CheckOptions options;
    private final PrintStream out;
    private final Locale locale;
    private final Messages messages;

    private TextReport(Verdict verdict, CheckOptions options, Terminal terminal) {
        this.verdict = verdict;
        this.diagnosis = verdict.diagnosis();
        this.options = options;
        this.out = terminal.out();
        this.locale = terminal.locale();
        this.messages = terminal.messages();
    }

    static void print(Verdict verdict, CheckOptions options, Terminal terminal) {
        new TextReport(verdict, options, terminal).print();
    }

    private void print() {
        Run counterexample = verdict.counterexample();
        if (counterexample == null) {
            say("report.passed", diagnosis.passed());
            return;
        }
        say("report.failed", diagnosis.failed(), diagnosis.passed() + diagnosis.failed());
        if (verdict.skipped() > 0) {
            say("report.skipped", Examiner.MOST_STOPS, verdict.skipped());
        }
        verdict.findings().forEach(this::printFinding);
        printCounterexample(counterexample);
        if (verdict.playsTheGame()) {
            printExplanations(counterexample);
            printBoard(Engine.play(counterexample.testCase().game()), verdict.secondThatMatters(counterexample));
        }
    }

    private void printFinding(Finding finding) {
        FindingText text = FindingText.of(finding, verdict, options, messages);
        text.sentences().forEach(sentence -> Paragraph.wrap(sentence).forEach(out::println));
        text.output().lines().forEach(line -> out.println(INDENT + "| " + line));
    }

    private void printCounterexample(Run run) {
        out.println();
        say("report.input");
        // Not indented, so that it can be copied as it is.
        run.attempt().input().lines().forEach(out::println);
        out.println();
        say("report.rightAnswer", run.testCase().endTime());
        Long answer = run.attempt().answer();
        say("report.yourAnswer", answer == null ? run.symptoms().iterator().next() : answer);
    }

    private void printExplanations(Run run) {
        if (diagnosis.explanations().isEmpty() && run.symptoms().contains(Symptom.WRONG_ANSWER)) {
            out.println();
            say("report.unexplained");
        }
        boolean first = true;
        for (Explanation explanation : diagnosis.explanations()) {
            out.println();
            if (diagnosis.conclusive()) {
                say(first ? "report.diagnosis" : "report.alternative");
            }
            first = false;
            for (String id : explanation.mistakes()) {
                MistakeText text = MistakeText.of(id, locale);
                out.println("  " + text.title() + " [" + id + "]");
                Paragraph.wrap(text.advice()).forEach(line -> out.println(INDENT + line));
            }
            if (explanation.firstWrongSecond() != null) {
                out.println("  " + messages.get("report.firstWrongSecond", explanation.firstWrongSecond()));
            }
        }
    }

    private void printBoard(PlayedGame played, long second) {
        Step step = played.stepAt(second);
        Cell collision = step.collision();
        out.println();
        if (collision == null) {
            say("board.alive", second, step.head().row(), step.head().col(), step.length());
        } else {
            say("board." + played.outcome().cause(), second, collision.row(), collision.col());
        }
        TextBoard.draw(played, second).lines().forEach(line -> out.println(INDENT + line));
        out.println(INDENT + messages.get("board.legend"));
        out.println();
        say("report.replay");
        out.println(ReplayLink.of(options.pageUrl, played.game(), second));
    }

    private void say(String key, Object... arguments) {
        Paragraph.wrap(messages.get(key, arguments)).forEach(out::println);
    }
}
