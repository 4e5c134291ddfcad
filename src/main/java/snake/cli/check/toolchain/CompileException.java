package snake.cli.check.toolchain;

/** A source file does not compile. */
public final class CompileException extends RuntimeException {
    private final String output;

    CompileException(String output) {
        super(output);
        this.output = output;
    }

    /** What the compiler said. */
    public String output() {
        return output;
    }
}
