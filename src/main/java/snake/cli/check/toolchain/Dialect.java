package snake.cli.check.toolchain;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snake.cli.check.submission.Language;
import snake.cli.check.submission.SourceFile;
import snake.cli.check.submission.Sources;
import tools.jackson.databind.json.JsonMapper;

/**
 * Holds the options that make any GCC or Clang accept the same C and C++ as the online judge's GCC. They come from
 * {@code toolchain/dialect.json}, which the page reads too. Tests check the rewrites of both against
 * {@code examples/rewrites.json}.
 *
 * @param gccOptions the options that let a later GCC accept what the judge's GCC only warned of
 * @param clangOptions the same for Clang, plus two that make it refuse what GCC refuses
 * @param c the C standards, which are tried in turn because each refuses some programs that another accepts
 * @param rewrites the changes to code that g++ accepts and Clang refuses under any option
 */
@JsonIgnoreProperties("about")
record Dialect(
        List<String> options,
        List<String> gccOptions,
        List<String> clangOptions,
        List<Standard> c,
        List<Standard> cpp,
        List<Rewrite> rewrites) {

    /**
     * A standard is one version of the language. GCC tries each in turn. Clang tries a later one only if the pattern
     * {@code mayCure} matches the errors that the first one gave.
     */
    record Standard(List<String> options, String mayCure) {}

    /**
     * Replaces {@code code} within the line of an {@code error}, so that lines keep their numbers. NAME stands for the
     * error's first group.
     *
     * @param unless a pattern that marks a source which GCC refuses too, and which is therefore left alone
     */
    record Rewrite(String error, @Nullable String unless, String code, String replacement) {
        String apply(String line, String message, String source) {
            Matcher found = Pattern.compile(error).matcher(message);
            if (!found.find()
                    || (unless != null
                            && Pattern.compile(unless).matcher(source).find())) {
                return line;
            }
            String name = found.groupCount() == 0 ? "" : found.group(1);
            return line.replaceAll(code.replace("NAME", name), replacement.replace("NAME", name));
        }
    }

    static final Dialect ONLINE_JUDGE =
            JsonMapper.shared().readValue(ToolchainFiles.read("dialect.json"), Dialect.class);

    List<Standard> standards(Language language) {
        return language == Language.C ? c : cpp;
    }

    List<String> options(Standard standard, boolean clang) {
        return Stream.of(standard.options(), options, clang ? clangOptions : gccOptions)
                .flatMap(List::stream)
                .toList();
    }

    /** Applies the rewrites, but only to the lines that Clang's errors name. */
    Sources rewrite(Sources sources, String errors) {
        return new Sources(
                sources.language(),
                sources.files().stream()
                        .map(file -> rewrite(file, errors, sources.text()))
                        .toList());
    }

    private SourceFile rewrite(SourceFile file, String errors, String wholeProgram) {
        String[] lines = file.text().split("\n", -1);
        Matcher error = Pattern.compile("(?<![\\w.-])" + Pattern.quote(file.name()) + ":(\\d{1,9}):\\d+: error: (.*)")
                .matcher(errors);
        while (error.find()) {
            int index = Integer.parseInt(error.group(1)) - 1;
            for (Rewrite rewrite : rewrites) {
                if (index >= 0 && index < lines.length) {
                    lines[index] = rewrite.apply(lines[index], error.group(2), wholeProgram);
                }
            }
        }
        return file.withText(String.join("\n", lines));
    }
}
