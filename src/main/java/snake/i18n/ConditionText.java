package snake.i18n;

import java.util.List;
import java.util.Locale;
import snake.diagnosis.FailureCondition;
import snake.diagnosis.FailureCondition.Count;
import snake.diagnosis.LikelyMistake;
import snake.diagnosis.WrongAnswers;
import snake.diagnosis.condition.Fact;
import snake.format.text.ContestText;

/** Words a diagnosis's conditions, each as one whole statement with its counts. */
public final class ConditionText {
    private final List<FailureCondition> conditions;

    private final Messages messages;
    private final boolean ofOtherBug;

    private ConditionText(List<FailureCondition> conditions, boolean ofOtherBug, Locale locale) {
        this.conditions = conditions;
        this.ofOtherBug = ofOtherBug;
        this.messages = Messages.of("conditions", locale);
    }

    public ConditionText(List<FailureCondition> conditions, Locale locale) {
        this(conditions, false, locale);
    }

    /** For the failures that a likely mistake leaves over. */
    public static ConditionText ofOtherBug(LikelyMistake likely, Locale locale) {
        return new ConditionText(likely.conditions(), true, locale);
    }

    public String of(int index) {
        WrongAnswers wrong = conditions.get(index).wrongAnswers();
        return wrong == null
                ? whenItFails(index)
                : whenItFails(index) + " " + messages.get("answers." + wrong.pattern(), wrong.number());
    }

    private String whenItFails(int index) {
        FailureCondition condition = conditions.get(index);
        Count within = condition.within();
        Count others = condition.others();
        String first = ofOtherBug ? "other.first" : "first." + condition.kind();
        String opening = messages.get(index == 0 ? first : "further." + condition.kind(), when(condition, messages));
        if (condition.condition().facts().isEmpty()) {
            String input = ContestText.of(condition.smallestFailure()).strip().replace('\n', ' ');
            return messages.get("counts.everywhere", opening, within.failed(), within.tried(), input);
        }
        // The other games are those that meet no condition, so they are counted after the last.
        boolean last =
                index + 1 == conditions.size() || conditions.get(index + 1).kind() != condition.kind();
        String key = !last || others.tried() == 0
                ? "counts"
                : others.failed() == 0 ? "counts.noOthers" : "counts.someOthers";
        return messages.get(key, opening, within.failed(), within.tried(), others.tried(), others.failed());
    }

    /** The condition alone, such as "when a second turn is made". */
    public static String when(FailureCondition condition, Locale locale) {
        return when(condition, Messages.of("conditions", locale));
    }

    private static String when(FailureCondition condition, Messages messages) {
        List<Fact> facts = condition.condition().facts();
        if (facts.isEmpty()) {
            double share =
                    (double) condition.within().failed() / condition.within().tried();
            return messages.get(
                    share == 1 ? "always" : share >= FailureCondition.NEARLY_ALL ? "nearlyAlways" : "mostly");
        }
        Fact last = facts.get(facts.size() - 1);
        boolean unless = last instanceof Fact.Occurrence && last.negative();
        return facts.size() == 1
                ? messages.get(unless ? "unless" : "when", clause(last, messages))
                : messages.get(
                        unless ? "when.unless" : "when.both", clause(facts.get(0), messages), clause(last, messages));
    }

    /** A negative feature is worded as the feature, after "unless". */
    private static String clause(Fact fact, Messages messages) {
        if (fact instanceof Fact.Occurrence occurrence) {
            return messages.get("phase." + occurrence.phase(), messages.get("feature." + occurrence.feature()));
        }
        Fact.Threshold threshold = (Fact.Threshold) fact;
        return messages.get(
                "measure." + threshold.measure(),
                threshold.bound(),
                messages.get(threshold.negative() ? "atMost" : "atLeast"));
    }
}
