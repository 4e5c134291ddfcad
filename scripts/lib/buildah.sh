# shellcheck shell=bash disable=SC2154 # checks.sh and check-image set the variables.
# Builds and runs the image with no engine and no image registry, as root on Debian. docker.sh has the same functions.
# The base images are stand-ins: a minimal Debian with the JDK in JDK_25, a JRE cut from it, or this machine's Node.js.

need buildah debootstrap unshare node npm
((EUID == 0)) || { echo "Without a Docker engine, $0 must run as root." >&2 && exit 2; }
jdk=${JDK_25:-$(compgen -G '/usr/lib/jvm/*25*' | head -n 1 || true)}
[[ -x $jdk/bin/jlink ]] || { echo "Set JDK_25 to the folder of a JDK 25." >&2 && exit 2; }

export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker
buildah() {
    command buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs "$@"
}

# stand_in NAME [FOLDER PLACE]...: Debian, with each folder copied to its place.
stand_in() {
    local name=$1 draft files i
    draft=$(buildah from scratch)
    files=$(buildah mount "$draft")
    cp -a "$work/debian/." "$files"
    for ((i = 2; i < $#; i += 2)); do
        cp -RL "${@:i:1}" "$files${*:i+1:1}"
    done
    buildah config --env JAVA_HOME=/opt/java --env LANG=C.UTF-8 \
        --env PATH=/opt/java/bin:/opt/maven/bin:/usr/sbin:/usr/bin:/sbin:/bin "$draft"
    buildah commit --quiet --rm "$draft" "$name" >/dev/null
}

build_image() {
    local maven modules
    maven=$("$root/mvnw" -B --version | sed -n 's/^Maven home: //p')
    # Like a JRE, it has no tools.
    modules=$("$jdk/bin/java" --list-modules | cut -d @ -f 1 |
        grep -E '^java\.|^jdk\.(charsets|localedata|management|net|unsupported|zipfs|jfr)$' | paste -s -d ,)
    "$jdk/bin/jlink" --add-modules "$modules" --generate-cds-archive --output "$work/jre"
    debootstrap --variant=minbase --include=openssl bookworm "$work/debian" >"$work/debootstrap.out"
    stand_in stand-in-build "$jdk" /opt/java "$maven" /opt/maven
    stand_in stand-in-runtime "$work/jre" /opt/java
    printf '#!/bin/sh\nNODE_EXTRA_CA_CERTS=/opt/roots.crt exec node /opt/npm/bin/npm-cli.js "$@"\n' >"$work/npm"
    chmod +x "$work/npm"
    stand_in stand-in-node "$(node -p process.execPath)" /usr/bin/node "$work/npm" /usr/bin/npm \
        "$(dirname "$(realpath "$(command -v npm)")")/.." /opt/npm /etc/ssl/certs/ca-certificates.crt /opt/roots.crt

    buildah build --pull-never --tag snake-simulator-check --build-arg NODE_IMAGE=localhost/stand-in-node \
        --build-arg BUILD_IMAGE=localhost/stand-in-build --build-arg RUNTIME_IMAGE=localhost/stand-in-runtime "$root"
    image_files=$(buildah mount "$(buildah from --pull-never snake-simulator-check)")
    cp "$jar" "$image_files/mnt/plain.jar"
    buildah inspect --type image snake-simulator-check | jq .Docker.config >"$work/config.json"
    image_user=$(image_config | jq -r .User)
    mapfile -t image_env < <(image_config | jq -r '.Env[]')
    image_env+=(SERVER_ADDRESS=127.0.0.1 "SERVER_PORT=$port")
}

image_config() {
    cat "$work/config.json"
}

# "buildah run" has no read-only mode, so the image's files are mounted in a namespace of their own.
exec_container() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    exec unshare --mount sh -ec '
        mount --bind -o ro "$0" "$0"
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        mount -t tmpfs -o size=16m,noexec tmpfs "$0/tmp"
        exec "$@"' "$image_files" \
        chroot --userspec "$image_user" "$image_files" \
        env -i --chdir "$(image_config | jq -r .WorkingDir)" "${image_env[@]}" ${1:+"$1"} "${@:2}"
}

in_container() {
    chroot --userspec "$image_user" "/proc/$service/root" env -i "${image_env[@]}" "$@"
}

jvm_proc_file() {
    cat "/proc/$service/$1"
}
