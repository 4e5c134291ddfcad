package snake.api.support;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;

/** A client that misbehaves in ways that an HTTP library would not. */
public final class RawClient implements AutoCloseable {
    private final Socket socket = new Socket();

    public RawClient(int port) throws IOException {
        socket.setReceiveBufferSize(16 * 1024);
        socket.setSoTimeout(60_000);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
    }

    /** Sends the head of a POST whose body will have this length. */
    public RawClient announce(String target, long length) throws IOException {
        return send("POST " + target + " HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: " + length
                + "\r\n\r\n");
    }

    /** Sends the head of a POST whose length is not known. */
    public RawClient announceChunks(String target) throws IOException {
        return send("POST " + target
                + " HTTP/1.1\r\nHost: test\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n");
    }

    /** An empty chunk ends the body. */
    public RawClient sendChunk(String text) throws IOException {
        return send(Integer.toHexString(text.length()) + "\r\n" + text + "\r\n");
    }

    public RawClient post(String target, String body) throws IOException {
        return announce(target, body.length()).send(body);
    }

    public RawClient send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
        return this;
    }

    public String read(int bytes) throws IOException {
        return new String(socket.getInputStream().readNBytes(bytes), ISO_8859_1);
    }

    public String readThrough(String end) throws IOException {
        StringBuilder text = new StringBuilder();
        byte[] bytes = new byte[1024];
        while (!text.toString().endsWith(end)) {
            int count = socket.getInputStream().read(bytes);
            if (count < 0) {
                throw new IOException("The connection ended after: " + text);
            }
            text.append(new String(bytes, 0, count, ISO_8859_1));
        }
        return text.toString();
    }

    public boolean hasReply() throws IOException {
        return socket.getInputStream().available() > 0;
    }

    /** All that comes until the server closes or resets the connection. */
    public String readToEnd() throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        InputStream in = socket.getInputStream();
        try {
            in.transferTo(all);
            return all.toString(ISO_8859_1);
        } catch (SocketException reset) {
            return all.toString(ISO_8859_1);
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
