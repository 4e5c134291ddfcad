package snake.cli.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.stream.Stream;

/** Reads bytes that may be UTF-8 or cp949, in which Korean Windows saves sources and programs print. */
public final class Decoding {
    private static final Charset CP949 = Charset.isSupported("MS949") ? Charset.forName("MS949") : UTF_8;

    private Decoding() {}

    /** Korean in cp949 is almost never valid UTF-8. */
    public static String decode(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            return new String(bytes, CP949);
        }
    }

    /** For output, where a program and its runtime may differ in encoding, and a cut may split a character. */
    static String decodeEachLine(byte[] bytes) {
        return Stream.of(new String(bytes, ISO_8859_1).split("\n", -1))
                .map(line -> decode(line.getBytes(ISO_8859_1)))
                .collect(joining("\n"));
    }
}
