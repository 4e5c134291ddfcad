package snake.solver.diagnosis.solutions;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Breaks a solution mechanically: one operator, bound, constant, variable or line at a time. */
final class Mutants {
    record Mutant(String change, Source source) {
        /** Both changes to this original together. Empty if they are on the same line. */
        Optional<Mutant> and(Mutant other, Source original) {
            List<String> before = original.text().lines().toList();
            List<String> lines = new ArrayList<>(source.text().lines().toList());
            List<String> others = other.source.text().lines().toList();
            int changed = IntStream.range(0, before.size())
                    .filter(i -> !others.get(i).equals(before.get(i)))
                    .findFirst()
                    .orElseThrow();
            if (!lines.set(changed, others.get(changed)).equals(before.get(changed))) {
                return Optional.empty();
            }
            return Optional.of(new Mutant(
                    change + "  AND  " + other.change, new Source(source.className(), String.join("\n", lines))));
        }
    }

    private record Operator(String pattern, Function<String, List<String>> replacements) {}

    private static final List<Operator> OPERATORS = List.of(
            swap(" ", "<", "<=", ">", ">=", "==", "!="),
            swap(" ", "+", "-", "*", "%"),
            swap(" ", "&&", "||"),
            swap(" ", "+=", "-=", "="),
            swap("", "++", "--"),
            swapWords("r", "c"),
            swapWords("a", "b"),
            swapWords("row", "col"),
            swapWords("rows", "cols"),
            swapWords("dr", "dc"),
            swapWords("head", "tail"),
            swapWords("down", "right"),
            swapWords("break", "continue"),
            swapWords("addLast", "addFirst"),
            swapWords("removeFirst", "removeLast"),
            swapWords("remove", "contains"),
            new Operator("[!-](?=\\w)", sign -> List.of("")),
            new Operator("\\b\\d+\\b", Mutants::nearNumbers),
            new Operator(
                    "\\b(n|time|turns|next|second)\\b", name -> List.of("(" + name + " + 1)", "(" + name + " - 1)")),
            new Operator("(?<=if \\().*(?=\\) (\\{|break))", condition -> List.of("n > 0", "n < 0")),
            new Operator("\\S.*;$", line -> List.of("")));

    private Mutants() {}

    /** Every nth mutant of the right solutions that compiles, by its change. */
    static Map<String, Solution> compiled(int nth) {
        List<Mutant> all = Stream.of(Source.GRID, Source.SETS, Source.TWO_LOOPS)
                .flatMap(source -> of(source).stream())
                .toList();
        Map<String, Solution> compiled = new LinkedHashMap<>();
        for (int i = 0; i < all.size(); i += nth) {
            Mutant mutant = all.get(i);
            Compiler.compile(mutant.source()).ifPresent(solution -> compiled.put(mutant.change(), solution));
        }
        return compiled;
    }

    /** Some of them do not compile. */
    static List<Mutant> of(Source source) {
        List<Mutant> mutants = new ArrayList<>();
        List<String> lines = source.text().lines().toList();
        int first = lines.indexOf("    public int solve(StringTokenizer in) {") + 1;
        for (int i = first; i < lines.size(); i++) {
            for (String changed : changesOf(lines.get(i))) {
                List<String> text = new ArrayList<>(lines);
                text.set(i, changed);
                String change = "%s.java:%d %s  =>  %s"
                        .formatted(source.className(), i + 1, lines.get(i).strip(), changed.strip());
                mutants.add(new Mutant(change, new Source(source.className(), String.join("\n", text))));
            }
        }
        return mutants;
    }

    private static List<String> changesOf(String line) {
        List<String> changes = new ArrayList<>();
        for (Operator operator : OPERATORS) {
            for (MatchResult match :
                    Pattern.compile(operator.pattern()).matcher(line).results().toList()) {
                for (String replacement : operator.replacements().apply(match.group())) {
                    changes.add(line.substring(0, match.start()) + replacement + line.substring(match.end()));
                }
            }
        }
        return changes.stream()
                .distinct()
                .filter(change -> !change.equals(line))
                .toList();
    }

    private static Operator swap(String around, String... symbols) {
        List<String> all = List.of(symbols);
        String any = String.join("|", all.stream().map(Pattern::quote).toList());
        return new Operator("(?<=" + around + ")(" + any + ")(?=" + around + ")", symbol -> all);
    }

    private static Operator swapWords(String one, String other) {
        return swap("\\b", one, other);
    }

    private static List<String> nearNumbers(String digits) {
        int number = Integer.parseInt(digits);
        return List.of("(" + (number - 1) + ")", String.valueOf(number + 1), String.valueOf(number / 10));
    }
}
