package snake.cli.support;

import picocli.CommandLine.Option;

/** Picocli's standard pair of options would bring {@code -V} too, and its English descriptions. */
public final class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;
}
