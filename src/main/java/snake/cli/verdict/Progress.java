package snake.cli.verdict;

/** Hears how a check is getting on. */
public interface Progress {
    void caseRun(boolean passed);

    void casesDone();

    void shrinking();
}
