package snake.cli.toolchain;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import snake.cli.submission.SourceFile;
import snake.cli.submission.Sources;

/** Two habits that g++ accepts and Clang refuses under any option. Each is spelt out within its own line. */
final class GccExtensions {
    /** What Clang says of a line, what then stands in that line, and the same in standard C++. */
    private record Extension(String complaint, Pattern code, String replacement) {}

    private static final List<Extension> EXTENSIONS = List.of(
            new Extension("type specifier", Pattern.compile("^\\s*main\\s*\\("), "int main("),
            new Extension(
                    "variable-sized object may not be initialized",
                    Pattern.compile("(\\w+)((?:\\s*\\[[^]]*])+)\\s*=?\\s*\\{[\\s{]*(?:0|false)?[\\s,}]*}\\s*;"),
                    "$1$2; __builtin_memset($1, 0, sizeof $1);"));

    private GccExtensions() {}

    /** Changes only lines that the compiler's errors name. */
    static Sources spellOut(Sources sources, String errors) {
        return new Sources(
                sources.language(),
                sources.files().stream().map(file -> spellOut(file, errors)).toList());
    }

    private static SourceFile spellOut(SourceFile file, String errors) {
        String[] lines = file.text().split("\n", -1);
        Matcher error = Pattern.compile(Pattern.quote(file.name()) + ":(\\d{1,9}):\\d+: error: (.*)")
                .matcher(errors);
        while (error.find()) {
            int index = Integer.parseInt(error.group(1)) - 1;
            for (Extension extension : EXTENSIONS) {
                if (error.group(2).contains(extension.complaint()) && index >= 0 && index < lines.length) {
                    lines[index] = extension.code().matcher(lines[index]).replaceAll(extension.replacement());
                }
            }
        }
        return new SourceFile(file.name(), file.copyPath(), String.join("\n", lines));
    }
}
