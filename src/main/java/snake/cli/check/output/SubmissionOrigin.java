package snake.cli.check.output;

import snake.cli.check.submission.Student;

/**
 * Says which student and which file a result comes from.
 *
 * @param file the entry point that was checked; empty if there was none
 * @param programs how many programs the submission holds
 */
public record SubmissionOrigin(Student student, String file, int programs) {
    static final SubmissionOrigin NONE = new SubmissionOrigin(Student.UNKNOWN, "", 1);
}
