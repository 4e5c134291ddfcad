package snake.cli.toolchain;

import java.nio.file.Path;
import java.util.List;
import snake.cli.process.Platform;
import snake.cli.process.UsageException;

/** Compiles the sources of one language. */
interface Toolchain {
    /**
     * Compiles in {@code folder}, which is empty.
     *
     * @throws CompileException if the source is at fault
     * @throws UsageException if the machine lacks the tool
     */
    Build compile(SourceFile source, Path folder);

    /** The first of these tools that is on the PATH. */
    static String require(Platform platform, SourceFile source, List<String> names) {
        return names.stream()
                .flatMap(platform::findOnPath)
                .findFirst()
                .orElseThrow(() -> missing(source, names))
                .toString();
    }

    static UsageException missing(SourceFile source, List<String> names) {
        return new UsageException("source.missingTool", source.name(), String.join(", ", names));
    }
}
