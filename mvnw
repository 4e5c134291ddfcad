#!/bin/sh
# Runs Maven: the installed one if it is 3.8.7 or later, or else the one in .mvn/wrapper/maven-wrapper.properties,
# downloaded once. MVNW_DISTRIBUTION_URL names a mirror of that zip, and MAVEN_OPTS can name a proxy.
set -eu

case $(mvn --batch-mode --version 2>/dev/null) in
*"Apache Maven 3.8."[7-9]* | *"Apache Maven 3.9."* | *"Apache Maven 3."[1-9][0-9]* | *"Apache Maven "[4-9].*)
    exec mvn "$@"
    ;;
esac

wrapper=$(dirname "$0")/.mvn/wrapper
sum=$(sed -n 's/^distributionSha256Sum=//p' "$wrapper/maven-wrapper.properties" | tr -d '\r')
maven=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper/dists/$sum

if [ ! -f "$maven/bin/mvn" ]; then
    java=${JAVA_HOME:+$JAVA_HOME/bin/}java
    if ! command -v "$java" >/dev/null; then
        echo "mvnw: $java was not found. Install JDK 17 or later, and put it on PATH or in JAVA_HOME." >&2
        exit 1
    fi
    # shellcheck disable=SC2086 # MAVEN_OPTS is a list of options.
    "$java" ${MAVEN_OPTS:-} "$wrapper/InstallMaven.java" "$wrapper/maven-wrapper.properties" "$maven"
fi
exec sh "$maven/bin/mvn" "$@"
