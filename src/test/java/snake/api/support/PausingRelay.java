package snake.api.support;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Passes one connection on to the service, and stops reading for a while once a long reply has begun. */
public final class PausingRelay implements AutoCloseable {
    private static final int BYTES_BEFORE_PAUSE = 20_000;

    private final ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final Socket service = new Socket();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @SuppressWarnings("FutureReturnValueIgnored") // The client notices if the relay fails.
    public PausingRelay(int servicePort, Duration pause) throws IOException {
        service.setReceiveBufferSize(16 * 1024);
        service.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), servicePort));
        threads.submit(() -> {
            try (Socket client = listener.accept()) {
                threads.submit(() -> client.getInputStream().transferTo(service.getOutputStream()));
                for (int i = 0; i < BYTES_BEFORE_PAUSE; i++) {
                    client.getOutputStream().write(service.getInputStream().read());
                }
                Thread.sleep(pause.toMillis());
                return service.getInputStream().transferTo(client.getOutputStream());
            }
        });
    }

    public int port() {
        return listener.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        service.close();
        listener.close();
        threads.shutdownNow();
    }
}
