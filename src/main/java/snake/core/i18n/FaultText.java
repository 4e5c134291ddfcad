package snake.core.i18n;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.core.game.fault.Fault;
import snake.core.game.fault.Faults;
import snake.core.game.fault.Hint;
import snake.core.game.fault.Term;

/**
 * Puts faults into words in one language. Each front end (HTTP or the commands) has its own bundle, whose entry
 * {@code advice.NAME} adds advice for the {@link Hint} of that name. The entry's argument is the sentence so far.
 */
public final class FaultText {

    private static final Map<String, Term> ITEMS =
            Map.of("games", Term.GAME, "attempts", Term.ATTEMPT, "apples", Term.APPLE, "turns", Term.TURN);
    private static final Pattern ITEM = Pattern.compile("/(games|attempts|apples|turns)/([0-9]{1,9})");

    private final Messages messages;
    private final Messages frontEnd;

    public FaultText(Locale locale, String frontEndBundle) {
        this.messages = Messages.of("faults", locale);
        this.frontEnd = Messages.of(frontEndBundle, locale);
    }

    /** Returns the first fault's {@link #sentence}, followed by the number of faults if there are several. */
    public String summary(List<Fault> faults) {
        String first = sentence(faults.get(0));
        int count = faults.size();
        if (count == 1) {
            return first;
        }
        return first + " " + messages.get(count == Faults.MAX_FAULTS ? "summary.capped" : "summary.count", count);
    }

    /** Returns the fault with its location, such as "Apple 2, line 4: row 7 is not between 1 and 6." */
    public String sentence(Fault fault) {
        String location = location(fault);
        String sentence = (location.isEmpty() ? "" : location + ": ") + detail(fault) + ".";
        return sentence.substring(0, 1).toUpperCase(Locale.ROOT) + sentence.substring(1);
    }

    /** Returns what is wrong and what to do about it, without the location. */
    public String detail(Fault fault) {
        String detail = withoutAdvice(fault);
        for (Hint hint : fault.hints()) {
            String key = "advice." + hint;
            detail = frontEnd.has(key) ? frontEnd.get(key, detail) : detail;
        }
        return detail;
    }

    private String withoutAdvice(Fault fault) {
        Object[] arguments = fault.arguments().stream()
                .map(argument -> argument instanceof Fault inner ? withoutAdvice(inner) : argument)
                .toArray();
        return messages.get(fault.messageKey(), arguments);
    }

    /** Returns a location such as "apple 2, line 4". A pointer counts from 0, but people count from 1. */
    private String location(Fault fault) {
        List<String> parts = new ArrayList<>();
        Matcher item = ITEM.matcher(fault.pointer() == null ? "" : fault.pointer());
        while (item.find()) {
            Term what = ITEMS.getOrDefault(item.group(1), Term.GAME);
            parts.add(messages.get("location.item", what, Integer.parseInt(item.group(2)) + 1));
        }
        if (fault.line() != Fault.NO_LINE) {
            parts.add(messages.get("location.line", fault.line()));
        }
        return String.join(", ", parts);
    }
}
