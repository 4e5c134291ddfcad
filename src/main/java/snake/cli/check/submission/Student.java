package snake.cli.check.submission;

/** Who handed a submission in, as far as the export says. Either part may be empty. */
public record Student(String name, String id) {
    public static final Student UNKNOWN = new Student("", "");
}
