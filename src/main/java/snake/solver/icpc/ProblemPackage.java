package snake.solver.icpc;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import snake.solver.testcase.CaseFiles;
import snake.solver.testcase.SampleCases;
import snake.solver.testcase.TestCase;
import snake.solver.testcase.TextFile;

/**
 * Lists the files of the problem in the ICPC problem package format. It uses the version called legacy, which both
 * DOMjudge and Kattis's tools read. The fixed files lie under {@code resources/icpc}.
 */
public final class ProblemPackage {

    public static final String METADATA = "problem.yaml";

    private static final Pattern VALID_NAME = Pattern.compile("[a-z0-9]+");
    private static final String ANSWER = ".ans";

    private ProblemPackage() {}

    /** Returns whether the format allows this name for a package's folder, or for its zip without the ending. */
    public static boolean isValidName(String name) {
        return VALID_NAME.matcher(name).matches();
    }

    /** Returns the package's files. All the cases but the samples are secret. */
    public static List<TextFile> of(List<TestCase> cases) {
        List<TextFile> statements =
                List.of(read("problem_statement/problem.en.tex"), read("problem_statement/problem.ko.tex"));
        TextFile solution = read("submissions/accepted/queue_of_cells.py");
        List<TestCase> secret = cases.stream()
                .filter(testCase -> !SampleCases.ALL.contains(testCase))
                .toList();

        List<TextFile> files = new ArrayList<>(List.of(read(METADATA), read("domjudge-problem.ini")));
        files.addAll(statements);
        files.add(PlainStatement.of(statements));
        files.addAll(CaseFiles.of(SampleCases.ALL, "data/sample/", ANSWER));
        files.addAll(CaseFiles.of(secret, "data/secret/", ANSWER));
        files.add(read("input_validators/validate.py"));
        files.add(read("submissions/accepted/entry_times.cpp"));
        files.add(solution);
        files.addAll(WrongSubmissions.madeFrom(solution));
        return files;
    }

    private static TextFile read(String path) {
        try {
            return new TextFile(
                    path, IOUtils.resourceToString("icpc/" + path, UTF_8, ProblemPackage.class.getClassLoader()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
