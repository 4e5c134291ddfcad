package snake.cli;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import snake.cli.support.ExitCode;
import snake.cli.support.GameFiles;
import snake.cli.support.HelpOption;
import snake.cli.support.Terminal;
import snake.cli.support.UsageException;
import snake.core.engine.Engine;
import snake.core.engine.PlayedGame;
import snake.core.format.GameFormat;
import snake.core.format.text.SimulationText;
import snake.core.game.Game;
import snake.core.game.Strictness;

/** The {@code play} command prints a game's end time, as a contest solution does, or a line for each second. */
@Command(name = "play", sortOptions = false)
final class PlayCommand implements Callable<Integer> {
    private static final int CHARACTERS_PER_WRITE = 1 << 16;

    @Option(names = "--trace")
    boolean trace;

    @Option(names = "--strict")
    boolean strict;

    @Option(names = "--input-format", paramLabel = "3190|10875")
    String inputFormat = "3190";

    @Parameters(arity = "0..1", hidden = true)
    @Nullable
    Path file;

    @Mixin
    final HelpOption help = new HelpOption();

    private final Terminal terminal;

    PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        PlayedGame played = Engine.play(readGame());
        if (trace) {
            printTrace(played, terminal.out());
        } else {
            terminal.out().println(played.endTime());
        }
        return ExitCode.OK;
    }

    private Game readGame() {
        UsageException.require(List.of("3190", "10875").contains(inputFormat), "--input-format");
        GameFormat textFormat = inputFormat.equals("3190") ? GameFormat.TEXT_3190 : GameFormat.TEXT_10875;
        if (strict && textFormat == GameFormat.TEXT_10875) {
            throw new UsageException("usage.conflict", "--strict", "--input-format 10875");
        }
        Strictness strictness = strict ? Strictness.STRICT : Strictness.LENIENT;
        if (file != null && !file.toString().equals("-")) {
            return GameFiles.read(file, textFormat, strictness);
        }
        return GameFiles.read(terminal.in(), terminal.messages().get("play.standardInput"), textFormat, strictness);
    }

    /** Prints a line for each second. A game may last 10^15 seconds, so printing stops when the reader has gone. */
    private static void printTrace(PlayedGame played, PrintStream out) {
        StringBuilder lines = new StringBuilder();
        for (long time = 0; time <= played.endTime(); time++) {
            lines.append(SimulationText.line(played.stepAt(time))).append(System.lineSeparator());
            if (lines.length() >= CHARACTERS_PER_WRITE || time == played.endTime()) {
                out.append(lines);
                lines.setLength(0);
                if (out.checkError()) {
                    return;
                }
            }
        }
    }
}
