package snake.cli.check.toolchain;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;
import snake.cli.check.process.Workspace;

/** Reads the files under {@code resources/toolchain}. */
final class ToolchainFiles {
    private static final List<String> HEADERS =
            List.of("include/bits/stdc++.h", "checked/assertions.h", "checked/deque");

    private ToolchainFiles() {}

    static byte[] read(String name) {
        return resource("toolchain/" + name);
    }

    static byte[] resource(String path) {
        try {
            return IOUtils.resourceToByteArray(path, ToolchainFiles.class.getClassLoader());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void copyHeadersTo(Path folder) {
        HEADERS.forEach(name -> Workspace.write(folder, ".toolchain/" + name, read(name)));
    }
}
