package snake.cli.process;

/** Something that is given an input and prints an answer. */
public interface Program {
    Execution run(String input);
}
