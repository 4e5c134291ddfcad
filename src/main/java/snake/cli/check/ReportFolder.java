package snake.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import snake.cli.check.output.CheckResult;
import snake.cli.check.output.ReportContext;
import snake.cli.check.output.TextReport;
import snake.cli.support.Excerpt;
import snake.cli.support.OutputFiles;

/** Writes the folder of {@code --reports}, which has each program's full report in a UTF-8 file of its own. */
final class ReportFolder {
    /** Matches the characters that some system refuses in a file name, and a leading dot, which would hide the file. */
    private static final Pattern ILLEGAL_CHARACTERS = Pattern.compile("[\\\\/:*?\"<>|\\p{C}]|^\\.");
    /** A name of this many characters stays within 255 bytes, even in Korean. */
    private static final int MAX_NAME_LENGTH = 60;

    private final Path folder;
    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private final List<Path> files = new ArrayList<>();

    /** Claims a file for each of these programs. */
    ReportFolder(Path folder, List<String> programs, OutputGuard guard) {
        guard.claimFolder(folder);
        this.folder = folder;
        programs.forEach(program -> files.add(newFile(program)));
        files.forEach(guard::claim);
    }

    /** Writes the reports. The results must be in the same order as the programs given to the constructor. */
    void write(List<CheckResult> results, ReportContext context) {
        for (int i = 0; i < results.size(); i++) {
            OutputFiles.write(files.get(i), report(results.get(i), context));
        }
    }

    private static byte[] report(CheckResult result, ReportContext context) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(bytes, true, UTF_8);
        out.println(Excerpt.visible(result.name()));
        out.println();
        new TextReport(context, out).print(result);
        return bytes.toByteArray();
    }

    private Path newFile(String program) {
        String safeName = ILLEGAL_CHARACTERS.matcher(program).replaceAll("_");
        String stem = safeName.substring(
                0,
                safeName.offsetByCodePoints(
                        0, Math.min(MAX_NAME_LENGTH, safeName.codePointCount(0, safeName.length()))));
        String name = stem + ".txt";
        for (int copy = 2; !taken.add(name); copy++) {
            name = stem + "-" + copy + ".txt";
        }
        // Under a locale without Korean, only a URI can name such a file.
        return Path.of(
                URI.create(folder.toUri() + URLEncoder.encode(name, UTF_8).replace("+", "%20")));
    }
}
