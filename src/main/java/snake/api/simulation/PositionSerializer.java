package snake.api.simulation;

import tools.jackson.core.JsonGenerator;
import tools.jackson.core.SerializableString;
import tools.jackson.core.io.SerializedString;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;

/** Writes what Jackson would, without reflection: a trace has up to five million of these. */
final class PositionSerializer extends ValueSerializer<Position> {

    private static final SerializableString ROW = new SerializedString("row");
    private static final SerializableString COL = new SerializedString("col");

    @Override
    public void serialize(Position cell, JsonGenerator json, SerializationContext context) {
        json.writeStartObject();
        json.writeName(ROW).writeNumber(cell.row());
        json.writeName(COL).writeNumber(cell.col());
        json.writeEndObject();
    }
}
