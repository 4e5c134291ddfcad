package snake.api.traffic;

import jakarta.servlet.ServletRequest;
import org.apache.catalina.connector.Response;
import org.apache.coyote.ActionCode;

/** What the Servlet API does not let us do to a request's connection, and Tomcat does. */
record Connection(Response response) {
    static final String ATTRIBUTE = Connection.class.getName();

    static Connection of(ServletRequest request) {
        return (Connection) request.getAttribute(ATTRIBUTE);
    }

    /** Closes without ending the reply, so that the client cannot take a part for the whole. */
    void cutOff() {
        response.getCoyoteResponse().action(ActionCode.CLOSE_NOW, null);
    }

    /** When a non-blocking read fails, Tomcat locks the reply and hangs up without a word. This unlocks it. */
    void reopenReply() {
        response.setSuspended(false);
        response.setAppCommitted(false);
    }
}
