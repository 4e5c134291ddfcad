package snake.cli.check.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles Java sources to solution.jar, in which a Korean package or class name works under any locale. This class
 * runs in a process of its own, like any compiler, so it may use nothing but the JDK.
 */
final class JarCompiler {
    /** A compile error gets this exit code, because the JVM and the sandbox exit with 1 for their own failures. */
    static final int SOURCES_AT_FAULT = 3;

    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-Xlint:none");

    private JarCompiler() {}

    /** Reads the entry point's original name and each source's path from sources.txt. Errors go to standard output. */
    public static void main(String[] args) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("sources.txt"));
        List<AnyName> units = lines.stream().skip(1).map(AnyName::new).toList();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter errors = new StringWriter();
        boolean failed;
        try (FileSystem archive = FileSystems.newFileSystem(Path.of("solution.jar"), Map.of("create", true));
                StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(archive.getPath("/")));
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
            JavacTask task = (JavacTask) javac.getTask(errors, files, null, OPTIONS, null, units);
            Optional<String> mainClass = findMainClass(task, lines.get(0));
            failed = !task.generate().iterator().hasNext() && !errors.toString().isEmpty();
            // Without a main method, the JVM says in its own words what is missing.
            writeManifest(archive, mainClass.orElse("Main"));
        }
        System.out.write(errors.toString().getBytes(UTF_8));
        System.out.flush();
        System.exit(failed ? SOURCES_AT_FAULT : 0);
    }

    /** Chooses among the classes with a main method: Main or the one named after the file, or else the first. */
    private static Optional<String> findMainClass(JavacTask task, String entryName) throws IOException {
        List<TypeElement> classes = new ArrayList<>();
        addClasses(task.analyze(), classes);
        return classes.stream()
                .filter(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                        .anyMatch(JarCompiler::isMain))
                .min(Comparator.comparing(type -> !isEntryName(type.getSimpleName() + ".java", entryName)))
                .map(type -> task.getElements().getBinaryName(type).toString());
    }

    /** Returns whether the method can start a program. Since Java 25, a main method needs no parameter. */
    private static boolean isMain(ExecutableElement method) {
        return method.getSimpleName().contentEquals("main")
                && method.getParameters().stream()
                        .allMatch(parameter -> parameter.asType().getKind() == TypeKind.ARRAY);
    }

    private static boolean isEntryName(String fileName, String entryName) {
        return fileName.equals("Main.java") || fileName.equals(entryName);
    }

    private static void addClasses(Iterable<? extends Element> elements, List<TypeElement> classes) {
        for (TypeElement type : ElementFilter.typesIn(elements)) {
            classes.add(type);
            addClasses(type.getEnclosedElements(), classes);
        }
    }

    private static void writeManifest(FileSystem archive, String mainClass) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, mainClass);
        Path folder = Files.createDirectory(archive.getPath("META-INF"));
        try (OutputStream out = Files.newOutputStream(folder.resolve("MANIFEST.MF"))) {
            manifest.write(out);
        }
    }

    /** Wraps a source file so that its public class need not have the file's name. */
    private static final class AnyName extends SimpleJavaFileObject {
        private final Path file;

        AnyName(String path) {
            super(Path.of(path).toUri(), JavaFileObject.Kind.SOURCE);
            this.file = Path.of(path);
        }

        @Override
        public String getName() {
            return file.getFileName().toString();
        }

        /**
         * Renames a package called {@code java} or {@code java.*}, which the JVM refuses to load. Editors suggest that
         * name for sources in a folder called java.
         */
        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            return Files.readString(file).replaceFirst("(?m)^(\\h*package\\s+)(?=java\\s*[.;])", "$1_");
        }

        @Override
        public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
