package snake.cli.support;

import picocli.CommandLine.Option;

/** Adds {@code --help}. Picocli's standard mixin would also add {@code -V}, and English-only descriptions. */
public final class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;
}
