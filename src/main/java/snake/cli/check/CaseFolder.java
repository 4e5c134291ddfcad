package snake.cli.check;

import static snake.solver.testcase.CaseFiles.ANSWER;
import static snake.solver.testcase.CaseFiles.INPUT;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;
import snake.cli.check.submission.SourceFinder;
import snake.cli.support.GameFiles;
import snake.cli.support.UsageException;
import snake.core.format.GameFormat;
import snake.core.game.Game;
import snake.core.game.Strictness;
import snake.core.game.fault.BadInputException;
import snake.solver.testcase.TestCase;

/** Reads a folder of cases as online judges keep them: NAME.in holds an input, and NAME.out holds its answer. */
final class CaseFolder {
    private CaseFolder() {}

    /**
     * Reads the cases in order of name. An invalid file is passed to {@code onBadGame} before the exception is thrown,
     * because the exception does not name the file.
     */
    static List<TestCase> read(Path folder, Consumer<Path> onBadGame) {
        List<TestCase> cases = new ArrayList<>();
        for (Path file : SourceFinder.entriesOf(folder)) {
            if (file.toString().endsWith(INPUT)) {
                try {
                    cases.add(readCase(file));
                } catch (BadInputException e) {
                    onBadGame.accept(file);
                    throw e;
                }
            }
        }
        if (cases.isEmpty()) {
            throw new UsageException("cases.noneInFolder", folder);
        }
        return cases;
    }

    static List<Path> filesIn(Path folder) {
        return SourceFinder.entriesOf(folder).stream()
                .filter(file ->
                        file.toString().endsWith(INPUT) || file.toString().endsWith(ANSWER))
                .toList();
    }

    /**
     * Reads one case. Its answer file is optional, but a wrong one is refused, since the teacher's own judge would mark
     * a class wrongly with it.
     */
    private static TestCase readCase(Path file) {
        Game game = GameFiles.read(file, GameFormat.TEXT_3190, Strictness.STRICT);
        String name = FilenameUtils.getBaseName(SourceFinder.displayName(file));
        TestCase testCase = TestCase.of(name, game);
        Path answerFile =
                Path.of(URI.create(FilenameUtils.removeExtension(file.toUri().toString()) + ANSWER));
        if (Files.exists(answerFile)
                && !GameFiles.readText(answerFile).strip().equals(Long.toString(testCase.endTime()))) {
            throw new UsageException("cases.otherAnswer", name + ANSWER, testCase.endTime());
        }
        return testCase;
    }
}
