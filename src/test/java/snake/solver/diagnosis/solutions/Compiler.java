package snake.solver.diagnosis.solutions;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles a solution in memory. */
final class Compiler {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
    private static final List<String> OPTIONS = List.of("-proc:none", "-classpath", "");

    private Compiler() {}

    /** Empty if it does not compile. */
    static Optional<Solution> compile(Source source) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        JavaFileObject file = new SimpleJavaFileObject(URI.create(source.className() + ".java"), Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return withFuel(source.text());
            }

            @Override
            public OutputStream openOutputStream() {
                return bytes;
            }
        };
        JavaFileManager files = new ForwardingJavaFileManager<>(FILES) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location place, String name, Kind kind, FileObject sibling) {
                return file;
            }
        };
        if (!JAVAC.getTask(null, files, ignored -> {}, OPTIONS, null, List.of(file))
                .call()) {
            return Optional.empty();
        }
        Class<?> type = new Loader().define(bytes.toByteArray());
        return Optional.of(input -> run(type, input));
    }

    /** Makes every loop count its rounds, so that an endless one crashes without a clock or a thread. */
    private static String withFuel(String text) {
        return text.replaceAll("(?m)^ *(for|while) .*\\{$", "$0 if (++rounds > 100_000) throw new Error();")
                .replace("public int solve", "int rounds; public int solve");
    }

    private static Long run(Class<?> type, String input) {
        try {
            Object answer = type.getMethod("solve", StringTokenizer.class)
                    .invoke(type.getConstructor().newInstance(), new StringTokenizer(input));
            return ((Integer) answer).longValue();
        } catch (InvocationTargetException crash) {
            return null;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Not a solution", e);
        }
    }

    private static final class Loader extends ClassLoader {
        Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
        }
    }
}
