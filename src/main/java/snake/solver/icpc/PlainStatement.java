package snake.solver.icpc;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import snake.solver.testcase.TextFile;

/** Turns the statements into one plain text, because DOMjudge shows no LaTeX. It knows only the markup that they use. */
final class PlainStatement {

    private static final Pattern COMMENT_OR_FONT = Pattern.compile("(?m)^(%|\\\\ifplastex).*\\n");
    private static final Pattern COMMAND = Pattern.compile("\\\\\\w+\\*?\\{([^}]*)}");

    private PlainStatement() {}

    static TextFile of(List<TextFile> statements) {
        String text = statements.stream()
                .map(statement -> withoutMarkup(statement.text()))
                .collect(joining("\n" + "-".repeat(40) + "\n\n"));
        return new TextFile("problem_statement/problem.txt", text);
    }

    private static String withoutMarkup(String latex) {
        String body = COMMENT_OR_FONT.matcher(latex).replaceAll("");
        return COMMAND.matcher(body).replaceAll("$1").replace("\\le", "≤").replace("$", "");
    }
}
