package snake.cli;

import picocli.CommandLine.Option;

/** Picocli's standard pair of options would bring {@code -V} too, and its English descriptions. */
final class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;
}
