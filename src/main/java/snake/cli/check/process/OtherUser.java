package snake.cli.check.process;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Stands for a user without rights, as whom a checker that is root runs a process. The user needs no account. */
record OtherUser(int id, int group) {

    static final OtherUser NOBODY = new OtherUser(65_534, 65_534);

    /**
     * The streams change their owner too, because a program may open /dev/stdin or /dev/stdout by name. The first step
     * may fail, as the files of a compiler that works in the same folder come and go.
     */
    private static final String HAND_OVER =
            "chown -fhR \"$1\" \"$2\"; chmod 750 \"$2\" && chown \"$1\" /proc/self/fd/[012]"
                    + " && umask 022 && shift 2 && exec \"$@\"";

    /** Returns a command that gives the folder to this user, lets the group read it, and runs the other command. */
    List<String> owning(Path folder, List<String> command) {
        return Shell.running(
                HAND_OVER,
                Stream.concat(Stream.of(id + ":" + group, folder.toString()), command.stream())
                        .toList());
    }

    /** Returns a command that runs the other command as this user. */
    List<String> running(List<String> command) {
        Stream<String> setpriv =
                Stream.of("setpriv", "--reuid=" + id, "--regid=" + group, "--clear-groups", "--no-new-privs", "--");
        return Stream.concat(setpriv, command.stream()).toList();
    }
}
