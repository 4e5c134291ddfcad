package snake.web.tomcat;

import org.apache.coyote.Request;
import org.apache.coyote.http2.Http2Protocol;
import org.springframework.http.HttpHeaders;

/**
 * Declines an upgrade to HTTP/2 if the request has a body, and so answers it in HTTP/1.1. Java's own client offers that
 * upgrade, and Tomcat would refuse a body above 4 KB.
 */
final class BodilessUpgradeHttp2Protocol extends Http2Protocol {

    @Override
    public boolean accept(Request request) {
        return request.getContentLengthLong() <= 0
                && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null
                && super.accept(request);
    }
}
