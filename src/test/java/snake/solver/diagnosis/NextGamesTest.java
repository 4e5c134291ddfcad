package snake.solver.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;
import static snake.solver.diagnosis.SuiteAttempts.attempt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import snake.core.game.Game;
import snake.solver.diagnosis.report.DiagnosisReport;
import snake.solver.diagnosis.report.StillOpenReport;
import snake.solver.diagnosis.solutions.MistakenPrograms;
import snake.solver.diagnosis.solutions.Solution;
import snake.solver.diagnosis.solutions.Source;
import snake.solver.diagnosis.solutions.UncataloguedPrograms;
import snake.solver.testcase.RandomCases;
import snake.solver.testcase.StandardSuite;
import snake.solver.testcase.TestCase;

class NextGamesTest {
    @Test
    void dependOnTheAttemptsAndNotOnTheirOrder() {
        List<Attempt> attempts = new ArrayList<>(
                UncataloguedPrograms.WRONG_LEFT_FROM_WEST.compile().attempt(RandomCases.generate(30, 2)));
        List<Game> next = Diagnoser.diagnose(attempts).next();
        Collections.reverse(attempts);

        assertThat(Diagnoser.diagnose(attempts).next()).isEqualTo(next).hasSize(Diagnoser.MAX_NEXT);
    }

    @Test
    void areContestGamesThatAreNewAndEndInTimeEvenForAnswersAtRandom() {
        Random random = new Random(1);
        List<Attempt> attempts = new ArrayList<>(List.of(attempt("tangle-1", 1L)));
        List<Game> next = Diagnoser.diagnose(attempts).next();
        while (!next.isEmpty()) {
            for (Game game : next) {
                long right = TestCase.of("", game).endTime();
                attempts.add(new Attempt("", game, random.nextBoolean() ? right : random.nextInt(9)));
            }
            next = Diagnoser.diagnose(attempts).next();
        }

        assertThat(attempts).hasSizeBetween(100, 1100).extracting(Attempt::game).doesNotHaveDuplicates();
    }

    @Test
    void stopAtTheMostAttemptsThatOneCallTakes() {
        assertThat(Diagnoser.diagnose(Collections.nCopies(1097, attempt("east-wall", 1L)))
                        .next())
                .hasSize(3);
        assertThat(Diagnoser.diagnose(Collections.nCopies(1100, attempt("east-wall", 5L)))
                        .next())
                .isEmpty();
    }

    @Test
    void endInAConclusiveNameAfterTheSuiteAndAThousandGeneratedGames() {
        Solution solution = MistakenPrograms.UNMARKED_START.compile();
        List<Attempt> attempts = new ArrayList<>(solution.attempt(StandardSuite.cases()));
        attempts.addAll(solution.attempt(RandomCases.generate(1000, 0)));
        Diagnosis before = Diagnoser.diagnose(attempts);
        before.next().forEach(game -> attempts.add(solution.attempt(game)));
        Diagnosis after = Diagnoser.diagnose(attempts);

        assertThat(before.conclusive()).isFalse();
        assertThat(attempts).hasSize(1100);
        assertThat(after.conclusive()).isTrue();
        assertThat(after.next()).isEmpty();
    }

    @Test
    void confirmANameBeforeTheyRefineAConditionAndSayHowManyAreLeft() {
        Solution negativeRemainder = Source.GRID.with("? 1 : 3", "? 1 : -1").compile();
        List<Attempt> attempts = new ArrayList<>(negativeRemainder.attempt(StandardSuite.cases()));
        Diagnosis diagnosis = Diagnoser.diagnose(attempts);
        StillOpenReport open = DiagnosisReport.of(diagnosis, Locale.ENGLISH).stillOpen();

        assertThat(open.text()).contains("not certain yet", "about " + open.games() + " left");
        while (!diagnosis.conclusive()) {
            diagnosis.next().stream().limit(10).map(negativeRemainder::attempt).forEach(attempts::add);
            diagnosis = Diagnoser.diagnose(attempts);
        }
        assertThat(attempts.size() - StandardSuite.cases().size()).isBetween(open.games() - 20, open.games() + 20);
        assertThat(DiagnosisReport.of(diagnosis, Locale.ENGLISH).stillOpen()).isNull();
    }

    @Test
    void shrinkTheCounterexampleOfAKnownMistakeWithinAFewAnswers() {
        Solution solution = MistakenPrograms.UNMARKED_START.compile();
        Diagnosis diagnosis = solution.diagnoseByHand(8);

        assertThat(diagnosis.counterexample().input()).hasSameSizeAs("2 3 1 2 2 2 2 1 3 1 D 2 D 3 D ");
        assertThat(diagnosis.explanations())
                .extracting(Explanation::mistakes)
                .containsExactly(List.of("START_CELL_UNMARKED"));
    }
}
