package snake.web.tomcat;

import org.apache.coyote.Request;
import org.apache.coyote.http2.Http2Protocol;
import org.springframework.http.HttpHeaders;

/**
 * HTTP/2, except that a request with a body is answered in HTTP/1.1 when it offers to upgrade, as Java's own client
 * does. Tomcat would block a thread to read that body first, and refuse one above 4 KB.
 */
final class BodilessUpgradeHttp2Protocol extends Http2Protocol {

    BodilessUpgradeHttp2Protocol() {
        // Uploads that share a connection's window come in small frames, which Tomcat would take for an attack.
        setOverheadDataThreshold(0);
    }

    @Override
    public boolean accept(Request request) {
        return request.getContentLengthLong() <= 0
                && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null
                && super.accept(request);
    }
}
