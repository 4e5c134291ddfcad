package snake.core.format.json;

import static java.util.Comparator.comparingInt;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import snake.core.game.fault.Fault;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;

/** Finds the lines of faults that were found after binding, by going through the JSON once more. */
public final class JsonLocator {
    private JsonLocator() {}

    /** Returns the faults sorted by line. A fault at an absent member gets the line on which the JSON starts. */
    public static List<Fault> locate(byte[] json, List<Fault> faults) {
        Set<String> wanted = pointersWithTheirParents(faults);
        Map<String, Integer> lines = new HashMap<>();
        try (JsonParser parser = JsonSyntax.open(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue() || token.isStructStart()) {
                    String pointer = parser.streamReadContext().pathAsPointer().toString();
                    // A fault at a cell gets the line of that cell's row.
                    for (String location : List.of(pointer, pointer.replace("/row", ""))) {
                        if (wanted.contains(location)) {
                            lines.put(location, parser.currentTokenLocation().getLineNr());
                        }
                    }
                    if (!wanted.contains(pointer)) {
                        parser.skipChildren();
                    }
                }
            }
        }
        return faults.stream()
                .map(fault -> fault.onLine(lines.getOrDefault(fault.pointer(), lines.getOrDefault("", 1))))
                .sorted(comparingInt(Fault::line))
                .toList();
    }

    private static Set<String> pointersWithTheirParents(List<Fault> faults) {
        Set<String> pointers = new HashSet<>();
        for (Fault fault : faults) {
            for (JsonPointer location = JsonPointer.compile(fault.pointer());
                    location != null;
                    location = location.head()) {
                pointers.add(location.toString());
            }
        }
        return pointers;
    }
}
