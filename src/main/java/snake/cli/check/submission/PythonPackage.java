package snake.cli.check.submission;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds out from its imports whether a Python program is a package, which runs with {@code -m} from a folder above it,
 * and not a script, which runs from its own folder.
 */
final class PythonPackage {

    private static final Pattern RELATIVE_IMPORT = Pattern.compile("(?m)^\\h*from\\h*(\\.+)");

    /** The first group is the module, and the second the first name that is imported from it, if there is one. */
    private static final Pattern ABSOLUTE_IMPORT =
            Pattern.compile("(?mU)^\\h*(?:from|import)\\h+(\\w[\\w.]*)(?:\\h+import[\\s(]+(\\w+))?");

    /** A package gets this name if it has only relative imports, which work under any name. */
    private static final String ANY_NAME = "package/";

    /** A layout keeps the files below {@code folder}, and moves them to {@code target}. */
    private record Layout(String folder, String target) {

        String move(String path) {
            return target + path.substring(folder.length());
        }

        List<SourceFile> apply(Sources sources) {
            return sources.files().stream()
                    .filter(file -> file.copyPath().startsWith(folder))
                    .map(file -> file.copiedTo(move(file.copyPath())))
                    .toList();
        }

        /** Returns those of the modules that Python would find. */
        Set<String> found(Set<String> modules, Sources sources) {
            List<String> paths =
                    apply(sources).stream().map(SourceFile::copyPath).toList();
            return modules.stream()
                    .filter(module -> paths.stream()
                            .anyMatch(path -> path.equals(module + ".py") || path.startsWith(module + "/")))
                    .collect(toSet());
        }
    }

    private PythonPackage() {}

    /** Returns the sources as a package if that lets Python find more of their imports, and otherwise as they are. */
    static Sources layOut(Sources sources) {
        List<MatchResult> imports = ABSOLUTE_IMPORT
                .matcher(sources.withoutUnusedFiles().text())
                .results()
                .toList();
        Set<String> modules = imports.stream().flatMap(PythonPackage::pathsOf).collect(toSet());
        int levelsUp = RELATIVE_IMPORT
                .matcher(sources.entry().text())
                .results()
                .mapToInt(dots -> dots.group(1).length())
                .max()
                .orElse(0);
        String folder = sources.entry().copyFolder();
        Layout script = new Layout(folder, "");
        Set<String> foundByScript = script.found(modules, sources);
        Layout best = layoutsFor(sources, imports).stream()
                .filter(layout -> canRun(layout.move(folder), levelsUp))
                .filter(layout -> layout.found(modules, sources).containsAll(foundByScript))
                .max(Comparator.comparingInt(
                        layout -> layout.found(modules, sources).size()))
                .orElse(script);
        return best.equals(script) ? sources : new Sources(sources.language(), best.apply(sources), true);
    }

    /** Returns the layouts to choose from. Of two that are equally good, the earlier wins. */
    private static List<Layout> layoutsFor(Sources sources, List<MatchResult> imports) {
        String folder = sources.entry().copyFolder();
        List<Layout> layouts = new ArrayList<>(List.of(new Layout(folder, ""), new Layout(folder, ANY_NAME)));
        for (String above = folder; !above.isEmpty(); ) {
            above = SourceFile.folderAbove(above);
            layouts.add(new Layout(above, ""));
        }
        // A package loses its folder if its files are uploaded one by one, but "snake.rules" still gives its name.
        Set<String> files = sources.files().stream().map(SourceFile::copyPath).collect(toSet());
        for (MatchResult statement : imports) {
            String module = statement.group(1).replace('.', '/');
            String name = module.substring(module.lastIndexOf('/') + 1);
            if (files.contains(folder + name + ".py")) {
                layouts.add(new Layout(folder, SourceFile.folderAbove(module)));
            }
        }
        return layouts;
    }

    /** Returns whether relative imports work in this folder. Python takes a dot in its name for a subpackage. */
    private static boolean canRun(String folder, int levelsUp) {
        return folder.chars().filter(c -> c == '/').count() >= levelsUp && !folder.contains(".");
    }

    /** Returns the paths that an import may mean, since "from snake import rules" may name a module too. */
    private static Stream<String> pathsOf(MatchResult statement) {
        String module = statement.group(1).replace('.', '/');
        return statement.group(2) == null ? Stream.of(module) : Stream.of(module, module + "/" + statement.group(2));
    }
}
