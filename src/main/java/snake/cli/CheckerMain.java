package snake.cli;

import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import snake.cli.support.ExitCode;

/** Starts the commands in the checker's jar. It is compiled for Java 8 there, so it can tell an old Java to upgrade. */
public final class CheckerMain {
    private static final int MIN_JAVA_VERSION = 17;

    private CheckerMain() {}

    public static void main(String[] args) {
        String version = System.getProperty("java.specification.version", "");
        if (Double.parseDouble(version) < MIN_JAVA_VERSION) {
            // The sentences are written here, because Java 8 would misread the message bundles, which are in UTF-8.
            String sentence = Locale.getDefault().getLanguage().equals("ko")
                    ? "채점 프로그램에는 JDK %d 이상이 필요한데, 지금 실행한 Java는 %s입니다. 새 JDK를 설치하고 PATH에 추가하세요.%n"
                    : "The checker needs a JDK %d or later, and this is Java %s. Install a newer JDK, and put it on the PATH.%n";
            System.err.printf(sentence, MIN_JAVA_VERSION, version);
            System.exit(ExitCode.USAGE);
        }
        System.exit(Commands.run(args.length == 0 ? Collections.singletonList("--help") : Arrays.asList(args)));
    }
}
