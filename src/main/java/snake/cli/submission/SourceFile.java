package snake.cli.submission;

import java.io.IOException;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.mozilla.universalchardet.ReaderFactory;
import snake.cli.process.UsageException;

/**
 * A solver's source file, decoded. Tools only ever see a copy in UTF-8, where possible under a plain name, so neither the
 * encoding nor the name of the original can trouble them.
 *
 * @param name the original's name, without its folder
 * @param copyPath where the copy lies in a folder of the check, with / between its parts
 */
public record SourceFile(String name, String copyPath, String text) {
    private static final int SIZE_LIMIT_MIB = 1;
    private static final Set<String> HEADERS = Set.of(".h", ".hh", ".hpp", ".hxx");

    static SourceFile read(SubmittedFile file) {
        String text = file.extension().equals(Notebook.EXTENSION) ? Notebook.codeOf(file) : decode(file);
        return new SourceFile(file.name(), file.path(), text);
    }

    static boolean isHeader(String name) {
        return HEADERS.contains(Language.extensionOf(name));
    }

    public boolean isHeader() {
        return isHeader(name);
    }

    /** Empty, or with a / at its end. */
    public String copyFolder() {
        return copyPath.substring(0, copyPath.lastIndexOf('/') + 1);
    }

    /** The copy's path on a command line, where a folder's name must not pass for an option. */
    public String copyArgument() {
        return Character.isLetter(copyPath.charAt(0)) ? copyPath : "./" + copyPath;
    }

    public String copyName() {
        return copyPath.substring(copyFolder().length());
    }

    SourceFile copiedTo(String path) {
        return new SourceFile(name, path, text);
    }

    /** Without its indentation; empty if there is no such line. */
    String line(int number) {
        return text.lines().skip(Math.max(0, number - 1)).findFirst().orElse("").strip();
    }

    /** Editors save UTF-8, PowerShell saves UTF-16, and older tools on Korean Windows save cp949. */
    private static String decode(SubmittedFile file) {
        try {
            return IOUtils.toString(ReaderFactory.createBufferedReader(file.read(SIZE_LIMIT_MIB), Zip.CP949));
        } catch (IOException e) {
            throw new UsageException("file.unreadable", file.name());
        }
    }
}
