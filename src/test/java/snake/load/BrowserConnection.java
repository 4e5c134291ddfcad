package snake.load;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One of a browser's connections. A library's client would take the processors from the service, 1,200 times over. */
final class BrowserConnection implements AutoCloseable {
    private final Socket socket;
    private final InputStream in;

    BrowserConnection(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(60_000);
        in = new BufferedInputStream(socket.getInputStream());
    }

    /** The status line and the headers, in lower case, once the whole body has come. */
    List<String> get(String path) throws IOException {
        socket.getOutputStream()
                .write(("GET " + path + " HTTP/1.1\r\nHost: load\r\nAccept-Encoding: gzip\r\n\r\n").getBytes(US_ASCII));
        List<String> head = new ArrayList<>();
        for (String line = line(); !line.isEmpty(); line = line()) {
            head.add(line.toLowerCase(Locale.ROOT));
        }
        for (String header : head) {
            if (header.startsWith("content-length: ")) {
                in.skipNBytes(Long.parseLong(header.substring("content-length: ".length())));
            } else if (header.equals("transfer-encoding: chunked")) {
                skipChunks();
            }
        }
        return head;
    }

    private void skipChunks() throws IOException {
        long size;
        do {
            size = Long.parseLong(line(), 16);
            in.skipNBytes(size + "\r\n".length());
        } while (size > 0);
    }

    private String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new IOException("The reply ends early");
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
