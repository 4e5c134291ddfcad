package snake.format.json;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snake.format.json.JsonValues.Members;
import snake.format.support.Source;
import snake.format.text.TextReader;
import snake.game.BadInputException;
import snake.game.Faults;
import snake.game.Game;
import snake.game.Hint;
import snake.game.Term;
import tools.jackson.core.JsonParser;

/** Reads a request for a diagnosis: contest inputs, each with what a solution printed for it. */
public final class AttemptsReader<T> {
    /** The last three let a test case be sent back as it came. */
    private static final List<String> ATTEMPT = List.of("input", "answer", "name", "purpose", "endTime");

    /** Makes the caller's kind of attempt. */
    @FunctionalInterface
    public interface Factory<T> {
        T attempt(String input, Game game, @Nullable Long answer);
    }

    private final Faults faults = new Faults("");
    private final List<T> attempts = new ArrayList<>();
    private final JsonValues json;
    private final Factory<T> factory;

    private AttemptsReader(JsonParser parser, Factory<T> factory) {
        this.json = new JsonValues(parser, faults);
        this.factory = factory;
    }

    public static <T> List<T> read(Source source, int mostAttempts, Factory<T> factory) {
        AttemptsReader<T> reader =
                JsonDocument.read(source, parser -> new AttemptsReader<>(parser, factory).readAll(mostAttempts));
        if (!reader.faults.isEmpty()) {
            throw BadInputException.invalid(reader.faults.inOrderFound());
        }
        return reader.attempts;
    }

    private AttemptsReader<T> readAll(int mostAttempts) {
        new JsonList("attempts", Term.ATTEMPTS, mostAttempts).read(json, this::readAttempt);
        return this;
    }

    private void readAttempt(int index) {
        String input = null;
        Long answer = null;
        Members members = json.members(Term.ATTEMPT, ATTEMPT, 2);
        for (String name = members.next(); name != null; name = members.next()) {
            switch (name) {
                case "input" -> input = json.string(Term.INPUT);
                case "answer" -> answer = json.isNull() ? null : json.wholeNumber(Term.ANSWER);
                default -> json.skip();
            }
        }
        if (input == null || faults.isFull()) {
            return;
        }
        try {
            Game game = TextReader.readContestInput(input).toGame();
            attempts.add(factory.attempt(input, game, answer));
        } catch (BadInputException e) {
            // A pointer cannot reach into a string, so the line says where in the input the fault is.
            // A batch would not help here.
            e.faults()
                    .forEach(fault -> faults.add(
                            "/attempts/" + index + "/input", fault.line(), fault.withoutHint(Hint.SEVERAL_GAMES)));
        }
    }
}
