package snake.cli.check.toolchain;

/** A toolchain throws this when a source file does not compile. */
public final class CompileException extends RuntimeException {
    private final String output;

    CompileException(String output) {
        super(output);
        this.output = output;
    }

    /** Returns what the compiler printed. */
    public String output() {
        return output;
    }
}
