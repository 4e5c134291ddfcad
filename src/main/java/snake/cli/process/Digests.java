package snake.cli.process;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snake.judge.Digest;
import snake.judge.Digest.Flag;

/** Reduces a run to what the judge needs. The page does the same in {@code runner/digest.js}. */
final class Digests {
    private static final int LONG_ERROR_OUTPUT = 8000;
    private static final Pattern ONLY_A_NUMBER = Pattern.compile("0|-?[1-9]\\d{0,17}");
    private static final Pattern NUMBER_LINE = Pattern.compile("(?m)^\uFEFF?\\h*(-?\\d{1,18})\\h*$");
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)(-?\\d{1,18})(?!\\d)");

    private Digests() {}

    static Digest of(Execution execution, Duration time) {
        String text = EscapeCodes.strip(execution.output());
        String output = execution.output().strip();
        return new Digest(
                execution.ending(),
                execution.exitCode(),
                Math.toIntExact(time.toMillis()),
                firstAndLast(NUMBER, text),
                firstAndLast(NUMBER_LINE, text),
                Stream.of(Flag.values())
                        .filter(flag -> holds(flag, execution, output))
                        .collect(toSet()));
    }

    private static boolean holds(Flag flag, Execution execution, String output) {
        return switch (flag) {
            case ONLY_A_NUMBER -> ONLY_A_NUMBER.matcher(output).matches();
            case LAST_LINE_IS_A_NUMBER ->
                NUMBER_LINE.matcher(EscapeCodes.strip(lastLine(output))).matches();
            case COLOUR_CODES -> EscapeCodes.occurIn(output);
            case BYTE_ORDER_MARK -> output.contains("\uFEFF");
            case DEBUG_PRINTS -> output.contains("\n") || !execution.errors().isBlank();
            case LONG_ERROR_OUTPUT -> execution.errors().length() > LONG_ERROR_OUTPUT;
            case UNDEFINED_BEHAVIOR -> execution.sanitizerReport() != null;
            case MISSED_A_FILE ->
                !execution.succeeded() && FileEvidence.missingFile(execution).isPresent();
            case ANSWER_IN_A_FILE -> execution.answerIsInAFile();
        };
    }

    private static String lastLine(String text) {
        return text.substring(text.lastIndexOf('\n') + 1);
    }

    private static List<Long> firstAndLast(Pattern number, String text) {
        List<Long> all = number.matcher(text)
                .results()
                .map(match -> Long.valueOf(match.group(1)))
                .toList();
        return all.size() > 2 ? List.of(all.get(0), all.get(all.size() - 1)) : all;
    }
}
