package snake.cli.check.submission;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Chooses the files that make up the program of one entry point, and the paths of their copies. */
final class ProgramLayout {

    private ProgramLayout() {}

    static Sources of(SourceFile entry, Set<SourceFile> entries, Sources all) {
        Sources program = programOf(entry, entries, all);
        return withPlainPaths(all.language() == Language.PYTHON ? PythonPackage.layOut(program) : program);
    }

    /**
     * Returns one program: the entry point, the files that are not entry points, and the entry points that those use.
     */
    private static Sources programOf(SourceFile entry, Set<SourceFile> entries, Sources all) {
        List<SourceFile> parts = new ArrayList<>(List.of(entry));
        all.files().stream()
                .filter(file -> !entries.contains(file) && !hasNearerCopy(file, entry, all))
                .forEach(parts::add);
        for (int i = 0; i < parts.size(); i++) {
            for (SourceFile other : entries) {
                boolean isCopy =
                        parts.stream().anyMatch(part -> nameOfOriginal(part).equals(nameOfOriginal(other)));
                if (!isCopy
                        && Dependencies.uses(parts.get(i), other, all.language())
                        && !hasNearerCopy(other, entry, all)) {
                    parts.add(other);
                }
            }
        }
        return new Sources(all.language(), parts);
    }

    /**
     * Returns whether another version of the file lies nearer to the entry point, since a compiler refuses two. Scripts
     * import by path, so they may have many files of one name.
     */
    private static boolean hasNearerCopy(SourceFile file, SourceFile entry, Sources all) {
        Comparator<SourceFile> nearestFirst = Comparator.comparingInt(
                        (SourceFile copy) -> -sharedFolder(new Sources(all.language(), List.of(entry, copy)))
                                .length())
                .thenComparingInt(copy -> copy.copyPath().length());
        return !all.language().isScript()
                && !all.files().stream()
                        .filter(copy -> nameOfOriginal(copy).equals(nameOfOriginal(file)))
                        .min(nearestFirst)
                        .orElseThrow()
                        .equals(file);
    }

    private static String nameOfOriginal(SourceFile file) {
        return file.name().replaceFirst(" ?\\(\\d+\\)(?=\\.\\w+$)", "");
    }

    /**
     * Drops the folders that all the files share, unless they name a package. Each file whose name nothing depends
     * on gets a plain one.
     */
    private static Sources withPlainPaths(Sources sources) {
        int start = sources.isPackage() ? 0 : sharedFolder(sources).length();
        List<SourceFile> copies = new ArrayList<>();
        for (SourceFile file : sources.files()) {
            boolean keepsName = file.isHeader()
                    || (!copies.isEmpty() && file.name().equals(SourceFinder.PYTHON_PACKAGE))
                    || Dependencies.isImported(file, sources);
            String extension = Language.extensionOf(file.name()).replace(Notebook.EXTENSION, ".py");
            String plainName = (copies.isEmpty() ? "submitted" : "part-" + copies.size()) + extension;
            copies.add(file.copiedTo(file.copyFolder().substring(start) + (keepsName ? file.name() : plainName)));
        }
        return sources.withFiles(copies);
    }

    private static String sharedFolder(Sources sources) {
        String shared = sources.entry().copyFolder();
        for (SourceFile file : sources.files()) {
            while (!file.copyPath().startsWith(shared)) {
                shared = SourceFile.folderAbove(shared);
            }
        }
        return shared;
    }
}
