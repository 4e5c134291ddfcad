package snake.cli.check.runner;

import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snake.cli.check.process.Execution;
import snake.cli.check.process.FileEvidence;
import snake.cli.support.EscapeCodes;
import snake.solver.judge.run.RunDigest;
import snake.solver.judge.run.RunDigest.Flag;

/**
 * Reduces a run to its digest. The page does the same in {@code runner/digest.js}, and the tests hold both to
 * {@code examples/digests.json}. The patterns list each space character, because Java and JavaScript disagree on what a
 * space is.
 */
final class RunDigests {
    private static final int LONG_ERROR_OUTPUT = 8000;
    private static final Pattern ONLY_A_NUMBER = Pattern.compile("[ \\t\\r\\n]*(?:0|-?[1-9]\\d{0,17})[ \\t\\r\\n]*");
    private static final Pattern NUMBER_LINE = Pattern.compile("\uFEFF?[ \\t]*-?\\d{1,18}[ \\t]*");
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)-?\\d{1,18}(?!\\d)");
    private static final Pattern BLANK_LINE = Pattern.compile("[ \\t]*");

    private RunDigests() {}

    static RunDigest of(Execution execution, Duration time) {
        List<String> lines = nonBlankLines(EscapeCodes.strip(execution.output()));
        return new RunDigest(
                execution.ending(),
                execution.exitCode(),
                Math.toIntExact(time.toMillis()),
                firstAndLastNumber(lines.stream()),
                firstAndLastNumber(lines.stream().filter(NUMBER_LINE.asMatchPredicate())),
                Stream.of(Flag.values())
                        .filter(flag -> holds(flag, execution, lines))
                        .collect(toSet()));
    }

    private static boolean holds(Flag flag, Execution execution, List<String> lines) {
        return switch (flag) {
            case ONLY_A_NUMBER -> ONLY_A_NUMBER.matcher(execution.output()).matches();
            case LAST_LINE_IS_A_NUMBER ->
                !lines.isEmpty()
                        && NUMBER_LINE.matcher(lines.get(lines.size() - 1)).matches();
            case COLOUR_CODES -> EscapeCodes.occurIn(execution.output());
            case BYTE_ORDER_MARK -> execution.output().contains("\uFEFF");
            case DEBUG_PRINTS ->
                lines.size() > 1 || !nonBlankLines(execution.errors()).isEmpty();
            case LONG_ERROR_OUTPUT -> execution.errors().length() > LONG_ERROR_OUTPUT;
            case UNDEFINED_BEHAVIOR -> execution.sanitizerReport() != null;
            case MISSED_A_FILE ->
                !execution.succeeded() && FileEvidence.missingFile(execution).isPresent();
            case ANSWER_IN_A_FILE -> execution.answerIsInAFile();
        };
    }

    private static List<String> nonBlankLines(String text) {
        return text.lines().filter(BLANK_LINE.asMatchPredicate().negate()).toList();
    }

    private static List<Long> firstAndLastNumber(Stream<String> lines) {
        List<Long> all = lines.flatMap(line -> NUMBER.matcher(line).results())
                .map(match -> Long.valueOf(match.group()))
                .toList();
        return all.size() > 2 ? List.of(all.get(0), all.get(all.size() - 1)) : all;
    }
}
