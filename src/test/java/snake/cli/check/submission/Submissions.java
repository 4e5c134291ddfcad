package snake.cli.check.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import snake.cli.check.process.Workspace;
import tools.jackson.databind.json.JsonMapper;

/** Makes what students hand in. The files are pairs: a path, and its content. */
public final class Submissions {
    private Submissions() {}

    public static Sources read(Path file, Workspace workspace) {
        return SourceFinder.find(List.of(file))
                .sources()
                .get(0)
                .read(workspace, null)
                .programs()
                .get(0)
                .sources();
    }

    public static Path write(Path folder, Object... files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            Path file = folder.resolve((String) files[i]);
            Files.createDirectories(file.getParent());
            Files.write(file, bytes(files[i + 1]));
        }
        return folder;
    }

    public static byte[] zip(Object... files) throws IOException {
        return zipWithNamesIn(UTF_8, files);
    }

    public static byte[] zipWithNamesIn(Charset charset, Object... files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, charset)) {
            for (int i = 0; i < files.length; i += 2) {
                zip.putNextEntry(new ZipEntry((String) files[i]));
                zip.write(bytes(files[i + 1]));
            }
        }
        return bytes.toByteArray();
    }

    public static String notebook(String... codeCells) {
        List<Object> cells = new ArrayList<>(List.of(Map.of("cell_type", "markdown", "source", "# Homework 3")));
        for (String code : codeCells) {
            cells.add(Map.of("cell_type", "code", "source", code.split("(?<=\n)", -1), "outputs", List.of()));
        }
        return new JsonMapper().writeValueAsString(Map.of("nbformat", 4, "cells", cells));
    }

    private static byte[] bytes(Object content) {
        return content instanceof byte[] bytes ? bytes : content.toString().getBytes(UTF_8);
    }
}
