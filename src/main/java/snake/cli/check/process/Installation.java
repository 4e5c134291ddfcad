package snake.cli.check.process;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Lists what belongs to a tool that is installed outside the system's folders. Its bin and lib folders may be those of
 * someone's home, so each kind of tool names its own parts, as paths below the folder that holds them.
 */
enum Installation {
    JAVA("java", "conf|lib|release"),
    NODE("node(js)?", "lib/libnode\\.so.*"),
    PYTHON("(python|pypy).*", "pyvenv\\.cfg|lib(64)?/(lib)?(python|pypy|tcl|tk)\\d.*"),
    COMPILER(
            "(.*-)?(gcc|g\\+\\+|cc|c\\+\\+|clang).*",
            "bin/(.*-linux-gnu-)?(as|ld|ld\\.\\w+|lld|gcc|clang(-\\d+)?|llvm-symbolizer)|bin/.*-linux-gnu.*\\.cfg",
            "(include|lib|lib64|libexec)/(gcc|clang|c\\+\\+)|((include|lib)/)?[\\w-]+-linux-gnu",
            "lib(64)?/lib(stdc\\+\\+|c\\+\\+|c\\+\\+abi|gcc_s|asan|ubsan|unwind|LLVM|clang|gmp|mpfr|mpc|isl|bfd)[.-].*");

    private static final List<String> FOLDERS = List.of("", "bin", "include", "lib", "lib64", "libexec");

    /** In a conda environment, these folders hold nothing but packages, which depend on each other. */
    private static final Pattern CONDA_PARTS = Pattern.compile("include|lib|libexec");

    private final Pattern toolName;
    private final Pattern parts;

    Installation(String toolName, String... parts) {
        this.toolName = Pattern.compile(toolName);
        this.parts = Pattern.compile(String.join("|", parts));
    }

    /** Returns the files and folders that the tool needs besides itself. */
    static Stream<Path> partsOf(Path tool) {
        Path bin = tool.resolveSibling("");
        if (!bin.endsWith("bin")) {
            return Stream.empty();
        }
        Path prefix = bin.resolveSibling("");
        List<Pattern> patterns = Stream.concat(
                        Stream.of(values())
                                .filter(kind -> kind.toolName
                                        .matcher(bin.relativize(tool).toString())
                                        .matches())
                                .map(kind -> kind.parts),
                        Stream.of(CONDA_PARTS).filter(conda -> Files.isDirectory(prefix.resolve("conda-meta"))))
                .toList();
        return FOLDERS.stream()
                .flatMap(folder -> Mounts.entriesOf(prefix.resolve(folder)))
                .filter(path -> patterns.stream()
                        .anyMatch(own -> own.matcher(FilenameUtils.separatorsToUnix(
                                        prefix.relativize(path).toString()))
                                .matches()));
    }
}
