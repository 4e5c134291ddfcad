package snake.cli.check.submission;

/**
 * A candidate is one of the programs in a submission.
 *
 * @param file the path of its entry point within the submission
 */
public record CandidateProgram(String file, Sources sources) {}
