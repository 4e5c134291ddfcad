package snake.api.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.game.Fault;
import snake.game.Faults;
import snake.game.Term;
import snake.messages.Messages;
import tools.jackson.core.JsonGenerator;

/** Words refusals in one language. */
public final class ProblemWriter {
    private static final Map<String, Term> ITEMS =
            Map.of("games", Term.GAME, "attempts", Term.ATTEMPT, "apples", Term.APPLE, "turns", Term.TURN);
    private static final Pattern ITEM = Pattern.compile("/(games|attempts|apples|turns)/([0-9]{1,9})");

    private final Messages messages;

    public ProblemWriter(Locale locale) {
        this.messages = Messages.of("faults", locale);
    }

    public void write(JsonGenerator json, Refusal refusal) {
        json.writeStartObject();
        json.writeStringProperty("type", refusal.type().uri());
        json.writeStringProperty("title", refusal.type().title());
        json.writeNumberProperty("status", refusal.type().status());
        json.writeStringProperty("detail", summary(refusal));
        json.writeArrayPropertyStart("errors");
        refusal.faults().forEach(fault -> write(json, fault));
        json.writeEndArray();
        json.writeEndObject();
    }

    /** One line with the first fault and its place, such as "Apple 2, line 4: row 7 is not between 1 and 6." */
    public String summary(Refusal refusal) {
        Fault first = refusal.faults().get(0);
        String place = place(first);
        String sentence = (place.isEmpty() ? "" : place + ": ") + detail(first) + ".";
        sentence = sentence.substring(0, 1).toUpperCase(Locale.ROOT) + sentence.substring(1);
        int count = refusal.faults().size();
        if (count == 1) {
            return sentence;
        }
        return sentence + " " + messages.get(count == Faults.MOST ? "summary.capped" : "summary.count", count);
    }

    private void write(JsonGenerator json, Fault fault) {
        json.writeStartObject();
        json.writeStringProperty("code", fault.code().name());
        if (fault.pointer() != null) {
            json.writeStringProperty("pointer", fault.pointer());
        }
        if (fault.parameter() != null) {
            json.writeStringProperty("parameter", fault.parameter());
        }
        if (fault.line() != Fault.NO_LINE) {
            json.writeNumberProperty("line", fault.line());
        }
        json.writeStringProperty("detail", detail(fault));
        json.writeEndObject();
    }

    /** A fault among the arguments is one that this one adds a hint to. */
    private String detail(Fault fault) {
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
