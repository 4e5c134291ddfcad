package snake.cli;

import snake.cli.verdict.Progress;

/** A mark for each case, on the error stream, so that the report alone can be piped. */
final class ProgressMarks implements Progress {
    private static final int MARKS_PER_LINE = 60;

    private final Terminal terminal;
    private final int total;
    private int done;

    ProgressMarks(Terminal terminal, int total) {
        this.terminal = terminal;
        this.total = total;
    }

    @Override
    public void caseRun(boolean passed) {
        if (done > 0 && done % MARKS_PER_LINE == 0) {
            endLine();
        }
        done++;
        terminal.err().print(passed ? '.' : 'x');
    }

    @Override
    public void casesDone() {
        endLine();
    }

    @Override
    public void shrinking() {
        terminal.err().println(terminal.messages().get("progress.shrinking"));
    }

    private void endLine() {
        terminal.err().println(" " + done + "/" + total);
    }
}
