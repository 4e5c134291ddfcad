package snake.cli.check.submission;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Holds what the name of an entry in a class's export says.
 *
 * @param row the table's row, which is the same for all of one student's entries
 * @param file the student's own name for the file
 */
record ExportName(String row, Student student, String file) {
    /** Moodle exports a folder for each kind of submission or, if the teacher chose so, flat files. */
    private static final Pattern MOODLE =
            Pattern.compile("(?<name>.+?)(_(?<id>\\d+))?_assignsubmission_[a-z]+_?(?<file>.*)");

    /** With anonymous grading, a Canvas id has five letters and digits. A typed answer has no attachment number. */
    private static final Pattern CANVAS = Pattern.compile("(LATE_)?(?<name>[\\p{L}\\p{M}\\d_]+?)_(LATE_)?"
            + "(?<id>\\d+|(?<=anon_)\\p{Alnum}{5})_(\\d+_|(?=(text|link)\\.html))(?<file>.+)");

    /** Returns a parser for the names of the platform that these entries come from. */
    static Function<String, ExportName> readerFor(List<String> entries) {
        Pattern platform = comeFromCanvas(entries) ? CANVAS : MOODLE;
        return entry -> read(entry, platform);
    }

    static boolean isFromMoodle(String entry) {
        return MOODLE.matcher(entry).matches();
    }

    /**
     * Returns whether the names are from Canvas. A teacher's own names, such as hw_3_20260001_kim.py, can look the
     * same. But Canvas gives each student a different id, so no two names share one.
     */
    private static boolean comeFromCanvas(List<String> entries) {
        List<Student> students = entries.stream()
                .map(entry -> read(entry, CANVAS).student())
                .filter(student -> !student.equals(Student.UNKNOWN))
                .toList();
        long names = students.stream()
                .map(Student::name)
                .filter(name -> name.chars().anyMatch(Character::isLetter))
                .distinct()
                .count();
        long ids = students.stream().map(Student::id).distinct().count();
        boolean anonymous = students.stream().allMatch(student -> student.name().equals("anon"));
        return 2 * students.size() > entries.size()
                && ids == students.stream().distinct().count()
                && (names > 1 || anonymous || (names == 1 && ids == 1 && isOneProgram(entries)));
    }

    private static boolean isOneProgram(List<String> entries) {
        return entries.stream().filter(entry -> !SourceFile.isHeader(entry)).count() == 1;
    }

    private static ExportName read(String entry, Pattern platform) {
        Matcher parts = platform.matcher(entry);
        if (!parts.matches()) {
            return new ExportName(entry, Student.UNKNOWN, entry);
        }
        Student student = new Student(parts.group("name"), Objects.requireNonNullElse(parts.group("id"), ""));
        String row = student.id().isEmpty() ? student.name() : student.name() + "_" + student.id();
        return new ExportName(row, student, parts.group("file"));
    }
}
