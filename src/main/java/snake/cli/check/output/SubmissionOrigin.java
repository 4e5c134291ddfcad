package snake.cli.check.output;

import snake.cli.check.submission.Student;

/**
 * Where in a class a result comes from.
 *
 * @param file the entry point that was checked; empty if there was none
 * @param programs how many the submission holds
 */
public record SubmissionOrigin(Student student, String file, int programs) {
    static final SubmissionOrigin NONE = new SubmissionOrigin(Student.UNKNOWN, "", 1);
}
