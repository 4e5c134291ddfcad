package snake.cli.check.submission;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import snake.cli.support.UsageException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Reads a Jupyter notebook. Its program is its code cells, from top to bottom. */
@JsonIgnoreProperties(ignoreUnknown = true)
record Notebook(@Nullable List<Cell> cells, @Nullable Metadata metadata) {
    static final String EXTENSION = ".ipynb";

    /** The limit is higher than a source's, because a notebook also holds its outputs and pictures. */
    private static final int SIZE_LIMIT_MIB = 16;
    /** Matches the start of a line that only Jupyter understands, such as {@code %%time} or {@code !pip install}. */
    private static final Pattern MAGIC = Pattern.compile("(?m)^(\\h*)(?=[%!]+[a-z])");

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Cell(
            @JsonProperty("cell_type") @Nullable String type,

            @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY) @Nullable
            List<String> source) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Metadata(@Nullable Kernel kernelspec) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Kernel(@Nullable String language) {}

    static String codeOf(SubmittedFile file) {
        Notebook notebook;
        try {
            notebook = JsonMapper.shared().readValue(file.read(SIZE_LIMIT_MIB), Notebook.class);
        } catch (JacksonException e) {
            throw new UsageException("notebook.unreadable", file.name());
        }
        if (notebook == null || notebook.cells == null || notebook.cells.contains(null)) {
            throw new UsageException("notebook.unreadable", file.name());
        }
        if (!notebook.language().equalsIgnoreCase("python")) {
            throw new UsageException("notebook.otherLanguage", file.name(), notebook.language());
        }
        String code = notebook.cells.stream()
                .filter(cell -> "code".equals(cell.type()))
                .map(cell -> String.join("", Objects.requireNonNullElse(cell.source(), List.of())) + "\n")
                .collect(joining());
        return MAGIC.matcher(code).replaceAll("$1pass  # ");
    }

    private String language() {
        return Optional.ofNullable(metadata)
                .map(Metadata::kernelspec)
                .map(Kernel::language)
                .orElse("python");
    }
}
