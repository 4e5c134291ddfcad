package snake.format;

import snake.engine.Outcome;
import snake.engine.PlayedGame;
import snake.engine.Step;
import snake.game.Cell;
import snake.game.Game;
import snake.game.Turn;
import tools.jackson.core.JsonGenerator;

/** Writes the members of a simulation's reply, each as it is produced, into an object that the caller has opened. */
public final class SimulationJson {
    private final JsonGenerator json;

    public SimulationJson(JsonGenerator json) {
        this.json = json;
    }

    public void writeOutcome(Outcome outcome) {
        json.writeNumberProperty("endTime", outcome.endTime());
        json.writeStringProperty("cause", outcome.cause().name());
        writeCell("collision", outcome.collision());
        json.writeNumberProperty("length", outcome.length());
        json.writeNumberProperty("applesEaten", outcome.applesEaten());
    }

    public void writeGame(Game game) {
        json.writeObjectPropertyStart("game");
        json.writeNumberProperty("boardSize", game.boardSize());
        writeCells("apples", game.apples());
        json.writeArrayPropertyStart("turns");
        for (Turn turn : game.turns()) {
            json.writeStartObject();
            json.writeNumberProperty("time", turn.time());
            json.writeStringProperty("direction", turn.direction().name());
            json.writeEndObject();
        }
        json.writeEndArray();
        writeCell("start", game.start());
        json.writeStringProperty("growth", game.growth().name());
        json.writeEndObject();
    }

    public void writeMeals(PlayedGame played) {
        json.writeArrayPropertyStart("meals");
        played.mealTimes().forEach(json::writeNumber);
        json.writeEndArray();
        json.writeArrayPropertyStart("eatenApples");
        played.mealTimes().forEach(time -> writeCell(played.stepAt(time).head()));
        json.writeEndArray();
    }

    public void writeTrace(PlayedGame played, TraceWindow window) {
        json.writeArrayPropertyStart("trace");
        for (long time = window.from(); time <= window.to(); time++) {
            json.writeStartObject();
            writeStep(played.stepAt(time));
            if (window.withBody()) {
                writeCells("body", played.bodyAt(time));
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeStep(Step step) {
        json.writeNumberProperty("time", step.time());
        json.writeStringProperty("event", step.event().name());
        writeCell("head", step.head());
        json.writeStringProperty("heading", step.heading().name());
        json.writeNumberProperty("length", step.length());
        if (step.turn() != null) {
            json.writeStringProperty("turn", step.turn().name());
        }
        if (step.collision() != null) {
            writeCell("collision", step.collision());
        }
    }

    private void writeCells(String name, Iterable<Cell> cells) {
        json.writeArrayPropertyStart(name);
        cells.forEach(this::writeCell);
        json.writeEndArray();
    }

    private void writeCell(String name, Cell cell) {
        json.writeName(name);
        writeCell(cell);
    }

    private void writeCell(Cell cell) {
        json.writeStartObject();
        json.writeNumberProperty("row", cell.row());
        json.writeNumberProperty("col", cell.col());
        json.writeEndObject();
    }
}
