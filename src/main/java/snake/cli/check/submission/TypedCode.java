package snake.cli.check.submission;

import java.nio.charset.Charset;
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
        return texts.map(whole::withText)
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

    /** Returns the text of the page's code blocks, and then that of the whole page. */
    private static Stream<String> textsOf(String html) {
        Element body = Jsoup.parse(html).body();
        // Canvas puts the assignment's title and the student's name above the answer.
        body.select("body > h1").remove();
        return Stream.of(linesOf(body.select("pre")), linesOf(List.of(body)));
    }

    /** Returns the text with its lines and indentation. Editors indent with spaces that do not break. */
    private static String linesOf(List<Element> elements) {
        StringBuilder text = new StringBuilder();
        elements.forEach(element -> element.traverse((node, depth) -> append(node, text)));
        return text.toString().replace('\u00A0', ' ').replace("\u200B", "").strip() + "\n";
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
