package snake.cli.check.submission;

/**
 * One of the programs in a submission.
 *
 * @param file the path of its entry point within the submission
 */
public record CandidateProgram(String file, Sources sources) {}
