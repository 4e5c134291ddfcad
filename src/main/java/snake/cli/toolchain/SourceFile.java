package snake.cli.toolchain;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.mozilla.universalchardet.ReaderFactory;
import snake.cli.process.UsageException;

/**
 * A solver's source file, decoded. Tools only ever see a copy, in UTF-8 and under a plain name, so neither the encoding
 * nor the name of the original can trouble them.
 *
 * @param name the original's name, without its folder
 */
record SourceFile(String name, Language language, String text) {
    private static final int SIZE_LIMIT_MIB = 1;

    static SourceFile read(Path path) {
        String name = SourceFinder.displayName(path.getFileName(), path);
        try (InputStream stream = Files.newInputStream(path)) {
            byte[] bytes = stream.readNBytes(SIZE_LIMIT_MIB << 20);
            if (stream.read() >= 0) {
                throw new UsageException("file.tooLarge", name, SIZE_LIMIT_MIB);
            }
            return new SourceFile(name, Language.of(name).orElseThrow(), decode(bytes));
        } catch (IOException e) {
            throw new UsageException("file.unreadable", name);
        }
    }

    String copyName() {
        return "solution" + Language.extensionOf(name);
    }

    SourceFile withText(String newText) {
        return new SourceFile(name, language, newText);
    }

    /** Makes a tool's message speak of the original, and not of the copy in {@code folder}. */
    String rename(String message, Path folder) {
        return message.replace(folder + folder.getFileSystem().getSeparator(), "")
                .replace("file://" + copyName(), copyName())
                .replace(copyName(), name);
    }

    /** Editors save UTF-8, PowerShell saves UTF-16, and older tools on Korean Windows save cp949. */
    private static String decode(byte[] bytes) throws IOException {
        return IOUtils.toString(ReaderFactory.createBufferedReader(bytes, Charset.forName("MS949")));
    }
}
