package snake.cli.toolchain;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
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
import snake.cli.process.UsageException;
import snake.cli.submission.SourceFile;
import snake.cli.submission.Sources;

/** Compiles Java sources to an executable jar, in which a Korean package or class name works under any locale. */
final class JarCompiler {
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-Xlint:none");

    private JarCompiler() {}

    static Path compile(Sources sources, Path jar) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StringWriter errors = new StringWriter();
        try (FileSystem archive = FileSystems.newFileSystem(jar, Map.of("create", true));
                StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(archive.getPath("/")));
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
            List<AnyName> units = sources.files().stream().map(AnyName::new).toList();
            JavacTask task = (JavacTask) javac.getTask(errors, files, null, OPTIONS, null, units);
            Optional<String> mainClass = findMainClass(task, sources.entry());
            if (!task.generate().iterator().hasNext() && !errors.toString().isEmpty()) {
                throw new CompileException(errors.toString());
            }
            // Without a main method, the JVM says in its own words what is missing.
            writeManifest(archive, mainClass.orElse("Main"));
            return jar;
        } catch (IllegalStateException javacCrashed) {
            throw new CompileException(errors + javacCrashed.toString());
        } catch (IOException e) {
            throw new UsageException("workspace.unwritable", jar);
        }
    }

    /** Of the classes with a main method, Main or the one named as the file, or else the first. */
    private static Optional<String> findMainClass(JavacTask task, SourceFile source) throws IOException {
        List<TypeElement> classes = new ArrayList<>();
        addClasses(task.analyze(), classes);
        return classes.stream()
                .filter(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                        .anyMatch(JarCompiler::isMain))
                .min(Comparator.comparing(type -> !isEntryName(type.getSimpleName() + ".java", source)))
                .map(type -> task.getElements().getBinaryName(type).toString());
    }

    /** Since Java 25 it needs no parameter. */
    private static boolean isMain(ExecutableElement method) {
        return method.getSimpleName().contentEquals("main")
                && method.getParameters().stream()
                        .allMatch(parameter -> parameter.asType().getKind() == TypeKind.ARRAY);
    }

    private static boolean isEntryName(String fileName, SourceFile source) {
        return fileName.equals("Main.java") || fileName.equals(source.name());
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

    /** A source whose public class need not have the file's name. */
    private static final class AnyName extends SimpleJavaFileObject {
        private final SourceFile source;

        AnyName(SourceFile source) {
            super(URI.create("source:/" + source.copyName()), JavaFileObject.Kind.SOURCE);
            this.source = source;
        }

        @Override
        public String getName() {
            return source.name();
        }

        /** The JVM loads no class from a package under "java", which a folder of that name suggests to editors. */
        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source.text().replaceFirst("(?m)^(\\h*package\\s+)(?=java\\s*[.;])", "$1_");
        }

        @Override
        public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
