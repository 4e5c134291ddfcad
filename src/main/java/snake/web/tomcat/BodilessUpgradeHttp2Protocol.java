package snake.web.tomcat;

import org.apache.coyote.Request;
import org.apache.coyote.http2.Http2Protocol;
import org.springframework.http.HttpHeaders;

/**
 * HTTP/2, except that a request with a body is answered in HTTP/1.1 when it offers to upgrade, as Java's own client
 * does. Tomcat would refuse a body above 4 KB.
 */
final class BodilessUpgradeHttp2Protocol extends Http2Protocol {

    @Override
    public boolean accept(Request request) {
        return request.getContentLengthLong() <= 0
                && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null
                && super.accept(request);
    }
}
