package snake.cli.check.submission;

/**
 * A candidate is one of the programs in a submission.
 *
 * @param file the path of its entry point within the submission
 */
public record CandidateProgram(String file, Sources sources, Kind kind) {

    /** Says how sure it is that the candidate is a program as the student wrote it. */
    public enum Kind {
        PROGRAM,
        /** The file does not seem to start a program. Only a run that prints something can show that it does. */
        LIKELY_MODULE,
        /** The file has the name of a test. But students also give their solutions names such as coding_test.py. */
        LIKELY_TEST,
        /** The code was taken out of a text, which may also hold prose, or which an editor may have changed. */
        TYPED_CODE
    }

    public boolean isLikelyTest() {
        return kind == Kind.LIKELY_TEST;
    }
}
