package snake.solver.testcase;

import java.util.List;
import java.util.Locale;

/** A test case is handed out as two files: {@code 0001-name.in} holds its input, and {@code 0001-name.out} its answer. */
public record CaseFile(String name, String text) {
    public static final String INPUT = ".in";
    public static final String ANSWER = ".out";

    /** Returns the two files of a case, whose number counts from 1. */
    public static List<CaseFile> of(int number, TestCase testCase) {
        String name = String.format(Locale.ROOT, "%04d-%s", number, testCase.name());
        return List.of(
                new CaseFile(name + INPUT, testCase.input()), new CaseFile(name + ANSWER, testCase.endTime() + "\n"));
    }
}
