package snake.web.problem;

import snake.core.game.fault.Fault;

/** These codes say what is wrong with an HTTP request itself, as opposed to the input that it carries. */
public enum HttpFaultCode implements Fault.Code {
    UNKNOWN_PARAMETER,
    REPEATED_PARAMETER,
    CONFLICTING_PARAMETERS,
    BODY_TOO_LARGE,
    BODY_TOO_SLOW,
    PICTURE_TOO_LARGE,
    BUSY,
    NOT_FOUND,
    METHOD_NOT_ALLOWED,
    NOT_ACCEPTABLE,
    UNSUPPORTED_MEDIA_TYPE,
    ORIGIN_NOT_ALLOWED,
    HTTP_ERROR,
    SERVER_ERROR
}
