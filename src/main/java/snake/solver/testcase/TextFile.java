package snake.solver.testcase;

/** Holds a file that is handed out. Its path is relative, and has / between its parts. */
public record TextFile(String path, String text) {}
