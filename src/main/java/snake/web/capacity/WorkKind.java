package snake.web.capacity;

import jakarta.servlet.http.HttpServletRequest;

/** The kinds of request that must not shut each other out. */
enum WorkKind {
    SIMULATION,
    BATCH,
    PICTURE,
    DIAGNOSIS,
    TEST_CASES,
    /** A large body on its way in, whatever it is for. */
    LARGE_UPLOAD,
    OTHER;

    static WorkKind of(HttpServletRequest request) {
        return switch (request.getServletPath()) {
            case "/api/v1/simulations" -> SIMULATION;
            case "/api/v1/simulations/batch" -> BATCH;
            case "/api/v1/pictures" -> PICTURE;
            case "/api/v1/diagnoses" -> DIAGNOSIS;
            case "/api/v1/test-cases", "/api/v1/test-cases.zip" -> TEST_CASES;
            default -> OTHER;
        };
    }
}
