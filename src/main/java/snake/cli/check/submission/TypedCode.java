package snake.cli.check.submission;

import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;
import snake.cli.support.UsageException;

/** Finds a program in a text file, or in the web page that holds what a student typed into a platform's editor. */
final class TypedCode {

    private static final String WEB_PAGE = ".html";
    private static final Set<String> EXTENSIONS = Set.of(".txt", WEB_PAGE);

    /** A project may hold thousands of texts, such as test data or its documentation. */
    private static final int MAX_TEXTS = 100;

    private static final Pattern INCLUDE = Pattern.compile("(?m)^\\h*#\\h*include\\b");
    private static final Pattern CPP = Pattern.compile("using\\s+namespace|std::|#\\h*include\\h*<(\\w+>|bits/)");
    private static final Pattern JAVASCRIPT =
            Pattern.compile("(require\\(|from\\h)\\h*['\"](node:)?(fs|readline)\\b|process\\.stdin");
    private static final Pattern PYTHON_INPUT = Pattern.compile("\\binput\\(|\\bstdin\\b|\\bopen\\(0");
    private static final Pattern PYTHON_BLOCK = Pattern.compile("(?m)^\\h*(def|for|while|if)\\b.*:");

    /** Matches a line that has nothing of code, such as a greeting, a name or Markdown's fence. */
    private static final Pattern PROSE =
            Pattern.compile("(?!(import|from|package|using|class|public|try|while|for|if)\\b|['\"/])[^=(){}\\[\\];#]*");

    /** Some editors put each line in a block of its own, so a shorter block is not the whole program. */
    private static final int MIN_LINES_OF_A_PROGRAM = 5;

    private TypedCode() {}

    static List<CandidateProgram> in(List<SubmittedFile> files, @Nullable Charset encoding) {
        return files.stream()
                .filter(file -> EXTENSIONS.contains(file.extension()))
                .limit(MAX_TEXTS)
                .flatMap(file -> programIn(file, encoding).stream())
                .toList();
    }

    private static Optional<CandidateProgram> programIn(SubmittedFile file, @Nullable Charset encoding) {
        SourceFile whole;
        try {
            whole = SourceFile.read(file, encoding);
        } catch (UsageException tooLargeOrUnreadable) {
            return Optional.empty();
        }
        Stream<String> texts = file.extension().equals(WEB_PAGE) ? textsOf(whole.text()) : Stream.of(whole.text());
        return texts.map(TypedCode::withoutProse)
                .map(whole::withText)
                .flatMap(code -> languageOf(code).map(language -> sourcesOf(code, language)).stream())
                .map(sources -> new CandidateProgram(file.path(), sources, CandidateProgram.Kind.TYPED_CODE))
                .findFirst();
    }

    private static Sources sourcesOf(SourceFile code, Language language) {
        return new Sources(language, List.of(code.copiedTo("submitted" + language.usualExtension())));
    }

    /** Returns the language, if the text has what every solution in that language has. */
    private static Optional<Language> languageOf(SourceFile code) {
        String text = code.text();
        if (INCLUDE.matcher(text).find() && EntryPoints.hasNativeMain(code)) {
            return Optional.of(CPP.matcher(text).find() ? Language.CPP : Language.C);
        }
        if (EntryPoints.hasJavaMain(code)) {
            return Optional.of(Language.JAVA);
        }
        if (JAVASCRIPT.matcher(text).find()) {
            return Optional.of(Language.JAVASCRIPT);
        }
        boolean isPython =
                PYTHON_INPUT.matcher(text).find() && PYTHON_BLOCK.matcher(text).find();
        return isPython ? Optional.of(Language.PYTHON) : Optional.empty();
    }

    /** Drops the lines of prose above and below the code. */
    private static String withoutProse(String text) {
        Deque<String> lines = new ArrayDeque<>(text.lines().toList());
        while (!lines.isEmpty() && PROSE.matcher(lines.getFirst().strip()).matches()) {
            lines.removeFirst();
        }
        // An indented line at the end may be a statement such as break.
        while (!lines.isEmpty()
                && !lines.getLast().matches("\\h+\\S.*")
                && PROSE.matcher(lines.getLast()).matches()) {
            lines.removeLast();
        }
        return String.join("\n", lines) + "\n";
    }

    /** Returns the text of the page's longest code block, then that of all its blocks, and then that of the page. */
    private static Stream<String> textsOf(String html) {
        Element body = Jsoup.parse(html).body();
        // Canvas puts the assignment's title and the student's name above the answer.
        body.select("body > h1").remove();
        List<Element> blocks = body.select("pre");
        Optional<String> longest = blocks.stream()
                .map(block -> linesOf(List.of(block)))
                .filter(block -> block.lines().count() >= MIN_LINES_OF_A_PROGRAM)
                .max(Comparator.comparingInt(String::length));
        return Stream.concat(longest.stream(), Stream.of(linesOf(blocks), linesOf(List.of(body))));
    }

    /** Returns the text with its lines and indentation. Editors indent with spaces that do not break. */
    private static String linesOf(List<Element> elements) {
        StringBuilder text = new StringBuilder();
        elements.forEach(element -> element.traverse((node, depth) -> append(node, text)));
        return text.toString().replaceAll("\\p{Zs}", " ").replace("\u200B", "").strip();
    }

    private static void append(Node node, StringBuilder text) {
        boolean atLineStart = text.isEmpty() || text.charAt(text.length() - 1) == '\n';
        boolean followsABlock = node.previousSibling() instanceof Element previous && previous.isBlock();
        boolean startsABlock = node instanceof Element element && element.isBlock();
        if (node.nameIs("br") || ((startsABlock || followsABlock) && !atLineStart)) {
            text.append('\n');
        }
        if (node instanceof TextNode words) {
            // A line break in the page's source right after a tag that ends the line is the same break.
            boolean followsABreak =
                    followsABlock || (node.previousSibling() instanceof Element tag && tag.nameIs("br"));
            text.append(followsABreak ? words.getWholeText().replaceFirst("^\\R", "") : words.getWholeText());
        }
    }
}
