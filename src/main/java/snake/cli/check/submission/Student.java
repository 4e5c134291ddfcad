package snake.cli.check.submission;

/** Says who handed a submission in, and whether late, as far as the export tells. The name or the id may be empty. */
public record Student(String name, String id, boolean late) {
    public static final Student UNKNOWN = new Student("", "", false);
}
