package snake.solver.diagnosis.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import snake.core.i18n.Messages;
import snake.solver.diagnosis.FailureCondition;
import snake.solver.diagnosis.FailureCondition.Count;
import snake.solver.diagnosis.LikelyMistake;
import snake.solver.diagnosis.WrongAnswers;
import snake.solver.diagnosis.condition.Fact;

/** Puts a diagnosis's conditions into words, each as one whole statement with its counts. */
public final class ConditionText {
    private final List<FailureCondition> conditions;

    private final Messages messages;
    private final Subject subject;
    private final NoAnswer noAnswer;

    /** Says why a program gave no answer, which only the one who ran it can know. */
    public enum NoAnswer {
        UNKNOWN,
        CRASH,
        HANG,
        /** The program was stopped on long games only, where it may just be slow. */
        STOP
    }

    private enum Subject {
        PROGRAM,
        OTHER_BUG,
        SANITIZER
    }

    private ConditionText(List<FailureCondition> conditions, Subject subject, NoAnswer noAnswer, Locale locale) {
        this.conditions = conditions;
        this.subject = subject;
        this.noAnswer = noAnswer;
        this.messages = Messages.of("solver/conditions", locale);
    }

    public static ConditionText ofProgram(List<FailureCondition> conditions, NoAnswer noAnswer, Locale locale) {
        return new ConditionText(conditions, Subject.PROGRAM, noAnswer, locale);
    }

    /** Returns the text for the conditions of the failures that a likely mistake does not explain. */
    public static ConditionText ofOtherBug(LikelyMistake likely, Locale locale) {
        return new ConditionText(likely.conditions(), Subject.OTHER_BUG, NoAnswer.UNKNOWN, locale);
    }

    /** Returns the text for conditions that say when a sanitizer reports an error, and not when the program fails. */
    public static ConditionText ofSanitizer(List<FailureCondition> conditions, Locale locale) {
        return new ConditionText(conditions, Subject.SANITIZER, NoAnswer.UNKNOWN, locale);
    }

    public List<FailureCondition> conditions() {
        return conditions;
    }

    public String of(int index) {
        FailureCondition condition = conditions.get(index);
        List<String> sentences = new ArrayList<>(List.of(whenItFails(index)));
        WrongAnswers wrong = condition.wrongAnswers();
        if (wrong != null) {
            sentences.add(messages.get(
                    condition.hasOneAnswerOnly() ? "answers.only" : "answers." + wrong.pattern(), wrong.number()));
        }
        if (!condition.includesCounterexample()) {
            sentences.add(messages.get("example.other"));
        }
        return String.join(" ", sentences);
    }

    private String whenItFails(int index) {
        FailureCondition condition = conditions.get(index);
        Count within = condition.within();
        Count others = condition.others();
        String opening = messages.get(openingKey(index), when(condition, messages));
        if (condition.condition().facts().isEmpty()) {
            return messages.get("counts.everywhere", opening, within.failed(), within.tried());
        }
        // The other games are those that meet no condition, so they are counted after the last.
        boolean last =
                index + 1 == conditions.size() || conditions.get(index + 1).kind() != condition.kind();
        String key = !last || others.tried() == 0
                ? "counts"
                : others.failed() == 0 ? "counts.noOthers" : "counts.someOthers";
        return messages.get(key, opening, within.failed(), within.tried(), others.tried(), others.failed());
    }

    private String openingKey(int index) {
        FailureCondition.Kind kind = conditions.get(index).kind();
        String failure = kind == FailureCondition.Kind.NO_ANSWER ? kind + "." + noAnswer : kind.name();
        return switch (subject) {
            case PROGRAM -> (index == 0 ? "first." : "further.") + failure;
            case OTHER_BUG -> index == 0 ? "other.first" : "further." + failure;
            case SANITIZER -> "sanitizer";
        };
    }

    /** Returns the condition without its counts, such as "when a second turn is made". */
    public static String when(FailureCondition condition, Locale locale) {
        return when(condition, Messages.of("solver/conditions", locale));
    }

    private static String when(FailureCondition condition, Messages messages) {
        List<Fact> facts = condition.condition().facts();
        if (facts.isEmpty()) {
            double share =
                    (double) condition.within().failed() / condition.within().tried();
            if (share >= FailureCondition.NEARLY_ALL) {
                return messages.get(share == 1 ? "always" : "nearlyAlways");
            }
            return messages.get(share >= FailureCondition.MOSTLY ? "mostly" : "sometimes");
        }
        Fact last = facts.get(facts.size() - 1);
        boolean unless = last instanceof Fact.Occurrence && last.negative();
        return facts.size() == 1
                ? messages.get(unless ? "unless" : "when", clause(last, messages))
                : messages.get(
                        unless ? "when.unless" : "when.both", clause(facts.get(0), messages), clause(last, messages));
    }

    /** Puts one fact into words. A negative fact gets its feature's words, because "unless" stands before it. */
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
