package snake.i18n;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.game.Fault;
import snake.game.Faults;
import snake.game.Term;

/** Words faults in one language. */
public final class FaultText {

    private static final Map<String, Term> ITEMS =
            Map.of("games", Term.GAME, "attempts", Term.ATTEMPT, "apples", Term.APPLE, "turns", Term.TURN);
    private static final Pattern ITEM = Pattern.compile("/(games|attempts|apples|turns)/([0-9]{1,9})");

    private final Messages messages;

    public FaultText(Locale locale) {
        this.messages = Messages.of("faults", locale);
    }

    /** The first fault's {@link #sentence}, and how many there are if it is not alone. */
    public String summary(List<Fault> faults) {
        String first = sentence(faults.get(0));
        int count = faults.size();
        if (count == 1) {
            return first;
        }
        return first + " " + messages.get(count == Faults.MOST ? "summary.capped" : "summary.count", count);
    }

    /** A fault with its place, such as "Apple 2, line 4: row 7 is not between 1 and 6." */
    public String sentence(Fault fault) {
        String place = place(fault);
        String sentence = (place.isEmpty() ? "" : place + ": ") + detail(fault) + ".";
        return sentence.substring(0, 1).toUpperCase(Locale.ROOT) + sentence.substring(1);
    }

    /** What is wrong, without the place. A fault among the arguments is one that this one adds a hint to. */
    public String detail(Fault fault) {
        Object[] arguments = fault.arguments().stream()
                .map(argument -> argument instanceof Fault inner ? detail(inner) : argument)
                .toArray();
        return messages.get(fault.messageKey(), arguments);
    }

    /** Pointers count from 0, and people from 1. */
    private String place(Fault fault) {
        List<String> parts = new ArrayList<>();
        Matcher item = ITEM.matcher(fault.pointer() == null ? "" : fault.pointer());
        while (item.find()) {
            Term what = ITEMS.getOrDefault(item.group(1), Term.GAME);
            parts.add(messages.get("place.item", what, Integer.parseInt(item.group(2)) + 1));
        }
        if (fault.line() != Fault.NO_LINE) {
            parts.add(messages.get("place.line", fault.line()));
        }
        return String.join(", ", parts);
    }
}
