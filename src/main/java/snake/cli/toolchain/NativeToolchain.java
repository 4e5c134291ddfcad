package snake.cli.toolchain;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import snake.cli.process.Cores;
import snake.cli.process.Execution;
import snake.cli.process.ProcessRunner;
import snake.cli.process.Workspace;

/**
 * C or C++, with GCC or Clang. It makes two builds side by side: one as a judge does, and one with sanitizers.
 *
 * @param standards tried in turn, as a newer one refuses some older programs
 */
record NativeToolchain(List<String> compilers, List<String> standards, ProcessRunner runner, Cores cores)
        implements Toolchain {
    /** Judges let the stack take all of a program's memory. */
    private static final int STACK_KIB = 256 * 1024;

    private static final String WITH_LARGE_STACK =
            "ulimit -s " + STACK_KIB + " 2>/dev/null || ulimit -s $(ulimit -H -s); exec \"$0\"";

    static NativeToolchain forC(ProcessRunner runner, Cores cores) {
        return new NativeToolchain(List.of("gcc", "clang", "cc"), List.of("gnu11"), runner, cores);
    }

    static NativeToolchain forCpp(ProcessRunner runner, Cores cores) {
        return new NativeToolchain(List.of("g++", "clang++", "c++"), List.of("gnu++17", "gnu++20"), runner, cores);
    }

    @Override
    public Build compile(SourceFile source, Path folder) {
        String compiler = Toolchain.require(runner.platform(), source, compilers);
        Workspace.write(folder.resolve(source.copyName()), source.text());
        Path plain = folder.resolve("plain.exe");
        Path sanitized = folder.resolve("sanitized.exe");
        List<String> errors = new ArrayList<>();
        for (String standard : standards) {
            List<String> common = List.of(compiler, "-std=" + standard, "-w", "-DONLINE_JUDGE", source.copyName());
            Future<Execution> plainBuild = start(common, List.of("-O2"), plain);
            Future<Execution> sanitizedBuild = start(common, Sanitizers.COMPILER_OPTIONS, sanitized);
            Execution result = Cores.await(plainBuild);
            boolean hasSanitizers = Cores.await(sanitizedBuild).succeeded();
            if (result.succeeded()) {
                return new Build(
                        source, command(plain), hasSanitizers ? command(sanitized) : List.of(), Sanitizers.ENVIRONMENT);
            }
            errors.add(result.errors());
        }
        throw new CompileException(source.rename(errors.get(0), folder));
    }

    private Future<Execution> start(List<String> common, List<String> options, Path program) {
        List<String> command = new ArrayList<>(common);
        command.addAll(options);
        command.addAll(List.of("-o", program.getFileName().toString(), "-lm"));
        if (runner.platform().isWindows()) {
            // Linked statically, so that it needs none of the compiler's DLLs.
            command.addAll(List.of("-static", "-Wl,--stack," + STACK_KIB * 1024));
        }
        return cores.submit(() -> runner.runTool(command, program.resolveSibling("")));
    }

    private List<String> command(Path program) {
        return runner.platform().isWindows()
                ? List.of(program.toString())
                : List.of("/bin/sh", "-c", WITH_LARGE_STACK, program.toString());
    }
}
