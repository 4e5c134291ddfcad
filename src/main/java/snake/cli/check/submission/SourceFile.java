package snake.cli.check.submission;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Holds a solver's source file, decoded. Tools see only a UTF-8 copy, under a plain name where possible, so neither the
 * original's encoding nor its name can trouble them.
 *
 * @param name the original's name, without its folder
 * @param copyPath where the copy lies in a folder of the check, with / between its parts
 * @param guessedEncoding the encoding that was guessed; empty if the file is in Unicode or the user named one
 */
public record SourceFile(String name, String copyPath, String text, String guessedEncoding) {
    private static final int SIZE_LIMIT_MIB = 1;
    private static final Set<String> HEADERS = Set.of(".h", ".hh", ".hpp", ".hxx");
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*");

    public SourceFile(String name, String copyPath, String text) {
        this(name, copyPath, text, "");
    }

    /** Decodes a file. Editors save UTF-8, PowerShell saves UTF-16, and older tools on Korean Windows save cp949. */
    static SourceFile read(SubmittedFile file, @Nullable Charset given) {
        if (file.extension().equals(Notebook.EXTENSION)) {
            return new SourceFile(file.name(), file.path(), Notebook.codeOf(file));
        }
        byte[] bytes = file.read(SIZE_LIMIT_MIB);
        String detected = detectedEncoding(bytes);
        boolean certain = detected.matches("UTF-.*|US-ASCII");
        String text = new String(bytes, certain || given == null ? Charset.forName(detected) : given);
        return new SourceFile(
                file.name(), file.path(), text.replaceFirst("^\uFEFF", ""), certain || given != null ? "" : detected);
    }

    /** Returns the folder that holds a file or folder, with a / at its end, or an empty string. */
    static String folderAbove(String path) {
        return path.substring(0, path.lastIndexOf('/', path.length() - 2) + 1);
    }

    /** Returns whether the name is that of a source or a header. */
    static boolean isCode(String name) {
        return Language.of(name).isPresent() || isHeader(name);
    }

    static boolean isHeader(String name) {
        return HEADERS.contains(Language.extensionOf(name));
    }

    public boolean isHeader() {
        return isHeader(name);
    }

    /** Returns the copy's folder with a / at its end, or an empty string. */
    public String copyFolder() {
        return folderAbove(copyPath);
    }

    /** Returns the copy's path for a command line, where a name that starts with a dash must not pass for an option. */
    public String copyArgument() {
        return Character.isLetter(copyPath.charAt(0)) ? copyPath : "./" + copyPath;
    }

    public String copyName() {
        return copyPath.substring(copyFolder().length());
    }

    /** Returns the text without comments in the style of C, Java and JavaScript. */
    String code() {
        return COMMENT.matcher(text).replaceAll(" ");
    }

    String baseName() {
        return name.substring(0, name.lastIndexOf('.'));
    }

    public SourceFile withText(String other) {
        return new SourceFile(name, copyPath, other, guessedEncoding);
    }

    SourceFile copiedTo(String path) {
        return new SourceFile(name, path, text, guessedEncoding);
    }

    /** Returns a line without its indentation, or an empty string if there is no such line. */
    String line(int number) {
        return text.lines().skip(Math.max(0, number - 1)).findFirst().orElse("").strip();
    }

    private static String detectedEncoding(byte[] bytes) {
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(bytes);
        detector.dataEnd();
        return Optional.ofNullable(detector.getDetectedCharset())
                .filter(Charset::isSupported)
                .orElse(Zip.CP949.name());
    }
}
