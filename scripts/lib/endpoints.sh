# shellcheck shell=bash
# Needs checks.sh.

# Ends at second 9.
sample='6 3 3 4 2 5 5 3 3 3 D 15 L 17 D'

# check_endpoints BASE-URL
check_endpoints() {
    local base=$1 api=$1/api/v1
    check "a game as text" replies '^200 .*"endTime":9,' -d "$sample" "$api/simulations"
    check "a trace" replies '^200 .*"event":"CRASH"' -d "$sample" "$api/simulations?trace=true"
    check "a batch as JSON" replies '^200 .*"endTime":7,' -d '{"games":[{"boardSize":7}]}' "$api/simulations/batch"
    check "an invalid game" replies '^400 application/problem.*OUT_OF_RANGE' -d '{"boardSize":1}' "$api/simulations"
    check "the test cases" replies '^200 .*"back-to-start"' "$api/test-cases"
    check "the test cases as a zip" replies '^200 application/zip PK' "$api/test-cases?format=zip"
    check "the problem package" replies '^200 application/zip PK' "$api/problem-package.zip"
    check "a diagnosis" replies '^200 .*LAST_SECOND_UNCOUNTED' -H 'Content-Type: application/json' \
        -d "{\"attempts\":[{\"input\":\"$sample\",\"answer\":8}]}" "$api/diagnoses"
    check "a GIF" replies '^200 image/gif GIF89a.*;$' -d "$sample" "$api/pictures"
    check "an SVG" replies '^200 image/svg.*</svg>$' -d "$sample" "$api/pictures?format=svg"
    check "the page" replies '^200 text/html' "$base/"
    check "Swagger UI" replies '^200 text/html.*swagger-ui' -L "$base/swagger-ui.html"
    check "the OpenAPI document" replies '^200 .*/api/v1/simulations' "$base/v3/api-docs"
    local probe
    for probe in health health/liveness health/readiness; do
        check "$probe" replies '^200 .*"UP"' "$base/actuator/$probe"
    done
}
