package snake.cli.check.submission;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Holds what the name of an entry in a class's export says.
 *
 * @param row the table's row, which is the same for all of one student's entries
 * @param file the file's name on the platform
 * @param ownFile the same name, without the suffix that the platform may have added to it
 */
record ExportName(String row, Student student, String file, String ownFile) {

    /** Moodle exports a folder for each kind of submission or, if the teacher chose so, flat files. */
    private static final Pattern MOODLE =
            Pattern.compile("(?<name>.+?)(_(?<id>\\d+))?_assignsubmission_[a-z]+_?(?<file>.*)");

    static ExportName of(Student student, String file, String ownFile) {
        String row = student.id().isEmpty() ? student.name() : student.name() + "_" + student.id();
        return new ExportName(row, student, file, ownFile);
    }

    /** Returns the name of an entry that follows no platform's pattern, and so is a row of its own. */
    static ExportName plain(String entry) {
        return new ExportName(entry, Student.UNKNOWN, entry, entry);
    }

    static ExportName moodleOrPlain(String entry) {
        Matcher parts = MOODLE.matcher(entry);
        if (!parts.matches()) {
            return plain(entry);
        }
        Student student = new Student(parts.group("name"), Objects.requireNonNullElse(parts.group("id"), ""), false);
        return of(student, parts.group("file"), parts.group("file"));
    }

    static boolean isFromMoodle(String entry) {
        return MOODLE.matcher(entry).matches();
    }
}
