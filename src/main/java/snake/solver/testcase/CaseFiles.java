package snake.solver.testcase;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A test case is handed out as two files: {@code 0001-name.in} holds its input, and {@code 0001-name.out} its answer. */
public final class CaseFiles {

    public static final String INPUT = ".in";
    public static final String ANSWER = ".out";

    private CaseFiles() {}

    public static List<TextFile> of(List<TestCase> cases) {
        return of(cases, "", ANSWER);
    }

    /** Returns the files under a folder, whose path ends in /, and with another ending for the answers. */
    public static List<TextFile> of(List<TestCase> cases, String folder, String answerEnding) {
        List<TextFile> files = new ArrayList<>();
        int number = 0;
        for (TestCase testCase : cases) {
            String stem = String.format(Locale.ROOT, "%s%04d-%s", folder, ++number, testCase.name());
            files.add(new TextFile(stem + INPUT, testCase.input()));
            files.add(new TextFile(stem + answerEnding, testCase.endTime() + "\n"));
        }
        return files;
    }
}
