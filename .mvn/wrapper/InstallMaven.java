import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * {@code java InstallMaven.java PROPERTIES FOLDER} downloads Maven for mvnw and mvnw.cmd. It is Java because a JDK is
 * all that they can count on: many images have no curl, wget or unzip.
 */
final class InstallMaven {
    private static final int TIMEOUT_MILLIS = 60_000;

    public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
        Properties wrapper = new Properties();
        try (InputStream in = Files.newInputStream(Path.of(args[0]))) {
            wrapper.load(in);
        }
        for (String url : urls(wrapper)) {
            System.err.println("mvnw: downloading " + url);
            try {
                byte[] zip = download(url);
                verify(zip, wrapper.getProperty("distributionSha256Sum"));
                install(zip, Path.of(args[1]).toAbsolutePath());
                return;
            } catch (IOException | IllegalArgumentException e) {
                System.err.println("mvnw: that failed: " + e);
            }
        }
        System.err.println("Install Maven 3.8.7 or later, or set MVNW_DISTRIBUTION_URL to a copy of the same zip.");
        System.exit(1);
    }

    /** In the order to try them. Whoever names a mirror wants no other site asked. */
    private static List<String> urls(Properties wrapper) {
        String mirror = System.getenv().getOrDefault("MVNW_DISTRIBUTION_URL", "");
        return mirror.isEmpty()
                ? List.of(wrapper.getProperty("distributionQuickUrl"), wrapper.getProperty("distributionUrl"))
                : List.of(mirror);
    }

    private static void verify(byte[] zip, String expectedSum) throws IOException, NoSuchAlgorithmException {
        String sum = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(zip));
        if (!sum.equals(expectedSum)) {
            throw new IOException("the download's SHA-256 is " + sum + ", not " + expectedSum);
        }
    }

    private static byte[] download(String url) throws IOException {
        URLConnection connection = URI.create(url).toURL().openConnection();
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        try (InputStream in = connection.getInputStream()) {
            return in.readAllBytes();
        }
    }

    /** Unpacks beside the folder and renames, so that an interrupted run leaves no half of a Maven in it. */
    private static void install(byte[] zip, Path home) throws IOException {
        Path unpacked = Files.createTempDirectory(Files.createDirectories(home.getParent()), "unpacking");
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                if (!entry.isDirectory()) {
                    String belowTopFolder = entry.getName().substring(entry.getName().indexOf('/') + 1);
                    Path file = unpacked.resolve(belowTopFolder);
                    Files.createDirectories(file.getParent());
                    Files.copy(in, file);
                }
            }
        }
        try {
            Files.move(unpacked, home, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // Another build may have got there first.
            if (!Files.exists(home.resolve("bin/mvn"))) {
                throw e;
            }
        }
    }
}
