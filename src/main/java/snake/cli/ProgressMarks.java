package snake.cli;

import snake.cli.judge.Progress;

/** A mark for each case, on the error stream, so that the report alone can be piped. */
final class ProgressMarks implements Progress {
    private static final int MARKS_PER_LINE = 40;

    private final Terminal terminal;
    private final int total;
    private int done;

    ProgressMarks(Terminal terminal, int total) {
        this.terminal = terminal;
        this.total = total;
    }

    @Override
    public void compiling() {
        terminal.err().println(terminal.messages().get("progress.compiling"));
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
    public void searching(int round) {
        terminal.err().print(round == 0 ? terminal.messages().get("progress.searching") : ".");
    }

    @Override
    public void searchDone() {
        terminal.err().println();
    }

    private void endLine() {
        terminal.err().println(" " + done + "/" + total);
    }
}
