# shellcheck shell=bash
# The release that the benchmarks compare with.

# released_jar FOLDER: prints the path of its jar, which is built in FOLDER unless RELEASED_JAR names it.
released_jar() {
  if [[ -z ${RELEASED_JAR:-} ]]; then
    mkdir -p "$1"
    git archive 3fb02eb | tar -x -C "$1"
    (cd "$1" && ./mvnw -B -q -Dquick -Dmaven.test.skip package >&2)
  fi
  realpath "${RELEASED_JAR:-$1/target/snake-simulator.jar}"
}
