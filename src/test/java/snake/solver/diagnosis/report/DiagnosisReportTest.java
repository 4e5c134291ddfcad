package snake.solver.diagnosis.report;

import static java.util.Locale.ENGLISH;
import static java.util.Locale.KOREAN;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import snake.Samples;
import snake.core.game.Cell;
import snake.core.game.Heading;
import snake.solver.diagnosis.Diagnosis;
import snake.solver.diagnosis.Explanation;
import snake.solver.diagnosis.FailureCondition;
import snake.solver.diagnosis.FailureCondition.Count;
import snake.solver.diagnosis.FailureCondition.Kind;
import snake.solver.diagnosis.GradedAttempt;
import snake.solver.diagnosis.condition.Condition;
import snake.solver.diagnosis.condition.Fact;
import snake.solver.diagnosis.condition.Fact.Occurrence;
import snake.solver.diagnosis.condition.Fact.Scale;
import snake.solver.diagnosis.condition.Fact.Threshold;
import snake.solver.diagnosis.condition.Feature;
import snake.solver.diagnosis.condition.Measure;
import snake.solver.diagnosis.condition.Phase;
import snake.solver.diagnosis.mistake.MistakenStep;
import snake.solver.diagnosis.report.DiagnosisReport.ConditionReport;
import snake.solver.diagnosis.report.DiagnosisReport.ExplanationReport;
import snake.solver.diagnosis.solutions.MistakenPrograms;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DiagnosisReportTest {
    private static final JsonMapper JSON = new JsonMapper();
    private static final GradedAttempt CRASH = new GradedAttempt("text", Samples.FIRST, 9, null);
    private static final String KOREAN_ONLY = "[^a-z]*\\p{IsHangul}[^a-z]*";
    private static final Fact SECOND_TURN = new Occurrence(Feature.SECOND_TURN, Phase.ANY_TIME, false);

    @Test
    void leavesOutWhatIsNotKnown() {
        MistakenStep step = new MistakenStep(2, Heading.EAST, true, List.of(new Cell(1, 2)));
        List<Explanation> explanations = List.of(
                new Explanation(List.of("WALL_TOO_FAR"), 2L, List.of(step)),
                new Explanation(List.of("TURN_LATE"), null, List.of()));

        JsonNode reply = json(new Diagnosis(5, 2, 1, 0, CRASH, explanations, null, List.of(), null, List.of(), true));

        assertThat(reply.get("counterexample")).hasToString("{\"input\":\"text\",\"endTime\":9,\"answer\":null}");
        assertThat(reply.at("/explanations/0/mistakes/0").propertyNames()).containsExactly("id", "title", "advice");
        assertThat(reply.at("/explanations/0/firstWrongSecond").asLong()).isEqualTo(2);
        assertThat(reply.at("/explanations/0/steps")).isEqualTo(JSON.readTree("""
                [{"time": 2, "heading": "EAST", "crashed": true, "body": [{"row": 1, "col": 2}]}]"""));
        assertThat(reply.at("/explanations/1").propertyNames()).containsExactly("heading", "mistakes");
        assertThat(reply.has("conditions")).isFalse();
        assertThat(reply.get("searchCutShort").asBoolean()).isTrue();
    }

    @Test
    void writesAPassWithoutACounterexample() {
        Diagnosis pass =
                new Diagnosis(3, 0, 0, 74, null, List.of(), null, List.of(), null, List.of(Samples.FIRST), false);

        assertThat(json(pass)).isEqualTo(JSON.readTree("""
                {"allPassed": true, "passed": 3, "failed": 0, "crashed": 0, "conclusive": false, "explanations": [],
                 "stillOpen": {"games": 74, "text":
                   "Every answer so far is right, but a bug may still show in the standard cases that were not run (74 left)."},
                 "next": ["6\\n3\\n3 4\\n2 5\\n5 3\\n3\\n3 D\\n15 L\\n17 D\\n"]}"""));
    }

    @Test
    void onlyTheFirstHeadingHedgesAndAPairSaysThatBothAreNeeded() {
        List<Explanation> explanations = List.of(
                new Explanation(List.of("TURN_LATE", "WALL_TOO_FAR"), null, List.of()),
                new Explanation(List.of("TURN_LATE", "APPLE_STAYS"), null, List.of()));
        Diagnosis unsure = new Diagnosis(0, 3, 3, 74, CRASH, explanations, null, List.of(), null, List.of(), false);
        Diagnosis sure = new Diagnosis(0, 3, 3, 0, CRASH, explanations, null, List.of(), null, List.of(), false);

        assertThat(json(unsure).toString()).containsOnlyOnce("consistent with");
        assertThat(json(sure).toString()).doesNotContain("consistent with");
        assertThat(DiagnosisReport.of(unsure, ENGLISH).explanations())
                .extracting(ExplanationReport::heading)
                .containsExactly(
                        "The answers so far are consistent with two mistakes, and it takes both to explain them:",
                        "Or these two together, which give the same answers:");
    }

    @Test
    void describesEveryMistakeInKoreanToo() {
        for (MistakenPrograms.Mistaken program : MistakenPrograms.ALL) {
            MistakeText korean = MistakeText.of(program.id(), KOREAN);

            assertThat(List.of(korean.title(), korean.advice())).allMatch(text -> text.matches(".*\\p{IsHangul}.*"));
            assertThat(MistakeText.of(program.id(), ENGLISH).advice()).endsWith(".");
        }
    }

    @Test
    void wordsAConditionWithItsCounts() {
        assertThat(texts(ENGLISH, condition(Kind.ANY, 0, SECOND_TURN)))
                .containsExactly(
                        "Your program fails when a second turn is made: in 190 of 216 such games, and in none of 44 others.");
        assertThat(texts(KOREAN, condition(Kind.ANY, 0, SECOND_TURN)))
                .containsExactly("프로그램이 두 번째로 방향을 바꾸는 경우에 틀립니다. 그런 게임 216개 중 190개에서 그랬고, 나머지 44개에서는 한 번도 그러지 않았습니다.");
    }

    @Test
    void countsTheOtherGamesOnceAfterTheLastCondition() {
        Fact longGame = new Threshold(Measure.SECONDS, Scale.AREA, 1, false);
        Fact noLateMeal = new Occurrence(Feature.MEAL, Phase.AFTER_LAST_TURN, true);

        assertThat(texts(
                        ENGLISH,
                        condition(Kind.NO_ANSWER, 2, longGame),
                        condition(Kind.NO_ANSWER, 2, SECOND_TURN, noLateMeal)))
                .containsExactly(
                        "Your program crashes or gives no answer when the game lasts at least N²+1 seconds: in 190 of 216 such games.",
                        "It also crashes or gives no answer when a second turn is made, unless an apple is eaten after the last turn:"
                                + " in 190 of 216 such games, and in 2 of 44 others.");
    }

    @Test
    void wordsEveryFactInBothLanguages() {
        List<Fact> facts = new ArrayList<>();
        for (boolean negative : List.of(false, true)) {
            for (Feature feature : Feature.values()) {
                facts.add(new Occurrence(feature, Phase.BEFORE_LAST_TURN, negative));
            }
            for (Measure measure : Measure.values()) {
                facts.add(new Threshold(measure, Scale.NONE, 1000, negative));
            }
        }
        FailureCondition[] conditions =
                facts.stream().map(fact -> condition(Kind.ANY, 0, fact)).toArray(FailureCondition[]::new);

        assertThat(texts(ENGLISH, conditions)).doesNotHaveDuplicates();
        assertThat(texts(KOREAN, conditions)).doesNotHaveDuplicates().allMatch(text -> text.matches(KOREAN_ONLY));
    }

    private static FailureCondition condition(Kind kind, int otherFailures, Fact... facts) {
        return new FailureCondition(
                new Condition(List.of(facts)),
                kind,
                new Count(216, 190),
                new Count(44, otherFailures),
                Samples.FIRST,
                null,
                true,
                null);
    }

    private static List<String> texts(Locale locale, FailureCondition... conditions) {
        Diagnosis diagnosis =
                new Diagnosis(70, 190, 0, 0, CRASH, List.of(), null, List.of(conditions), null, List.of(), false);
        return DiagnosisReport.of(diagnosis, locale).conditions().stream()
                .map(ConditionReport::text)
                .toList();
    }

    private static JsonNode json(Diagnosis diagnosis) {
        return JSON.readTree(JSON.writeValueAsString(DiagnosisReport.of(diagnosis, ENGLISH)));
    }
}
