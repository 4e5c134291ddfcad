package snake.cli.check.submission;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the names in an export from Canvas. Its {@code ContentZipper} joins these parts with underscores: the name of
 * the student or group, LATE if it applies, the user's id, the attachment's number and the file's name.
 */
final class CanvasNames {

    /** A typed answer has no attachment number. */
    private static final Pattern ATTACHMENT_AND_FILE =
            Pattern.compile("((?<attachment>\\d+)_|(?=(text|link)\\.html))(?<file>.+)");

    /** With anonymous grading, an id has five letters and digits. */
    private static final Pattern ENTRY = Pattern.compile("(?<lateAnonymous>LATE_)?(?<name>[\\p{L}\\p{M}\\d_]+?)_"
            + "(?<late>LATE_)?(?<id>\\d+|(?<=anon_)\\p{Alnum}{5})_"
            + ATTACHMENT_AND_FILE.pattern());

    /** A file that was uploaded before gets a number, and from the eighth time a UUID, in front of its extensions. */
    private static final Pattern SUFFIX =
            Pattern.compile("-(\\d{1,2}|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12})(?=(\\.[\\w+]+)+$)");

    private static final int MAX_DIGITS_OF_A_GROUP = 2;

    /** A reading is one way to split an entry's name. The attachment is empty for a typed answer. */
    private record Reading(Student student, String attachment, String file) {

        /** Returns the reading in which the first number ends a group's name, as in team_1, if there is one. */
        Optional<Reading> asNumberedGroup() {
            Matcher rest = ATTACHMENT_AND_FILE.matcher(file);
            if (student.late() || attachment.isEmpty() || !rest.matches()) {
                return Optional.empty();
            }
            Student group = new Student(student.name() + "_" + student.id(), attachment, false);
            return Optional.of(new Reading(group, attachmentIn(rest), rest.group("file")));
        }
    }

    private final int entryCount;
    private final List<Reading> readings;

    CanvasNames(List<String> entries) {
        this.entryCount = entries.size();
        this.readings =
                entries.stream().flatMap(entry -> firstReading(entry).stream()).toList();
    }

    /**
     * Returns whether the export is from Canvas. A teacher's own names, such as hw_3_20260001_kim.py, can look the
     * same. But Canvas gives each student a different id, so no two names share one.
     *
     * @param entriesAreOneProgram decides if all the entries have one name and id, and so may be a single student's
     */
    boolean isCanvasExport(BooleanSupplier entriesAreOneProgram) {
        List<Student> students = readings.stream()
                .map(reading -> likelierOf(reading).student())
                .distinct()
                .toList();
        long names = students.stream()
                .map(Student::name)
                .filter(name -> name.chars().anyMatch(Character::isLetter))
                .distinct()
                .count();
        long ids = students.stream().map(Student::id).distinct().count();
        boolean anonymous = students.stream().allMatch(student -> student.name().equals("anon"));
        return 2 * readings.size() > entryCount
                && ids == students.size()
                && (names > 1 || anonymous || (names == 1 && ids == 1 && entriesAreOneProgram.getAsBoolean()));
    }

    ExportName read(String entry) {
        return firstReading(entry)
                .map(this::likelierOf)
                .map(reading -> ExportName.of(
                        reading.student(),
                        reading.file(),
                        SUFFIX.matcher(reading.file()).replaceFirst("")))
                .orElse(ExportName.plain(entry));
    }

    /** Tells team_1_101_9001_main.c, whose group has a number, from kim_102_9004_3190_snake.py, whose file has one. */
    private Reading likelierOf(Reading asStudent) {
        return asStudent
                .asNumberedGroup()
                .filter(asGroup -> asGroup.attachment().isEmpty() || isLikelier(asGroup, asStudent))
                .orElse(asStudent);
    }

    private boolean isLikelier(Reading asGroup, Reading asStudent) {
        List<String> attachments = readings.stream()
                .filter(other -> other.student().equals(asStudent.student()))
                .map(Reading::attachment)
                .toList();
        if (attachments.size() > 1) {
            // No two attachments have the same number, so a number that repeats is the user's id.
            return attachments.stream().allMatch(asStudent.attachment()::equals);
        }
        double asGroupDistance = distanceFromOtherAttachments(asGroup);
        return Double.isFinite(asGroupDistance)
                ? asGroupDistance < distanceFromOtherAttachments(asStudent)
                : asStudent.student().id().length() <= MAX_DIGITS_OF_A_GROUP;
    }

    /** Attachments are numbered as they are uploaded, so those of one assignment lie close together. */
    private double distanceFromOtherAttachments(Reading reading) {
        double number = Double.parseDouble(reading.attachment());
        return readings.stream()
                .filter(other ->
                        !other.attachment().isEmpty() && other.asNumberedGroup().isEmpty())
                .mapToDouble(other -> Math.abs(Double.parseDouble(other.attachment()) - number))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static Optional<Reading> firstReading(String entry) {
        Matcher parts = ENTRY.matcher(entry);
        if (!parts.matches()) {
            return Optional.empty();
        }
        boolean late = parts.group("late") != null || parts.group("lateAnonymous") != null;
        Student student = new Student(parts.group("name"), parts.group("id"), late);
        return Optional.of(new Reading(student, attachmentIn(parts), parts.group("file")));
    }

    private static String attachmentIn(Matcher parts) {
        return Objects.requireNonNullElse(parts.group("attachment"), "");
    }
}
