# shellcheck shell=bash
# What the check scripts share: a scratch folder, the tally, and servers that end with the script.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
jar=$work/snake-simulator.jar
passed=0
failed=0

clean_up() {
    # shellcheck disable=SC2046 # One word for each job.
    kill $(jobs -p) 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap clean_up EXIT

need() {
    local program
    for program; do
        command -v "$program" >/dev/null || { echo "$0 needs $program on PATH." >&2 && exit 2; }
    done
}

# Every port is on loopback. Another server on one of them would be checked in place of ours.
need_free_ports() {
    local port
    for port; do
        if (: <>"/dev/tcp/127.0.0.1/$port") 2>/dev/null; then
            echo "Port $port is taken. Set FIRST_PORT to another." >&2
            exit 2
        fi
    done
}

# SNAKE_JAR names a jar that is already built.
build_jar() {
    if [[ -z ${SNAKE_JAR:-} ]]; then
        (cd "$root" && ./mvnw -B -q -Dquick -Dmaven.test.skip package)
    fi
    install -m 644 "${SNAKE_JAR:-$root/target/snake-simulator.jar}" "$jar"
}

# check CLAIM COMMAND...
check() {
    local claim=$1
    shift
    if "$@"; then
        echo "ok      $claim"
        passed=$((passed + 1))
    else
        echo "FAILED  $claim"
        failed=$((failed + 1))
    fi
}

# replies PATTERN CURL-ARGUMENTS...: "STATUS TYPE BODY" matches the extended regular expression.
replies() {
    local pattern=$1 reply
    shift
    : >"$work/reply"
    reply=$(curl -sS --max-time 60 -o "$work/reply" -w '%{http_code} %{content_type} ' "$@") || return 1
    reply+=$(LC_ALL=C tr -cd '[:print:]' <"$work/reply")
    [[ $reply =~ $pattern ]] || { echo "got: ${reply:0:300}" >&2 && false; }
}

# await_ready PORT PID
await_ready() {
    local deadline=$((SECONDS + 120))
    until SERVER_PORT=$1 bash "$root/deploy/image/health" 2>/dev/null; do
        if ! kill -0 "$2" 2>/dev/null || ((SECONDS > deadline)); then
            echo "Nothing became ready on port $1." >&2
            tail -n 20 "$work"/*.log >&2
            exit 1
        fi
        sleep 0.05
    done
}

finish() {
    echo "$passed passed, $failed failed"
    ((failed == 0))
}
