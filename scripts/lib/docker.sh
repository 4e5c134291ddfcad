# shellcheck shell=bash disable=SC2154 # checks.sh and check-image set the variables.
# Builds and runs the image with a Docker engine. buildah.sh has the same functions.

container=snake-simulator-check-$$

build_image() {
    docker build --tag snake-simulator-check "$root"
}

# Prints the image's Entrypoint, User, Healthcheck and so on as JSON.
image_config() {
    docker image inspect --format '{{json .Config}}' snake-simulator-check
}

# exec_container NAME=VALUE COMMAND...: becomes a process that passes on SIGTERM and ends with the command's code.
exec_container() {
    exec docker run --rm --name "$container" --read-only --tmpfs /tmp:size=16m --cap-drop ALL --memory 512m \
        --publish "127.0.0.1:$port:$port" --env "SERVER_PORT=$port" ${1:+--env "$1"} \
        --volume "$jar:/mnt/plain.jar:ro" --entrypoint "$2" snake-simulator-check "${@:3}"
}

in_container() {
    docker exec "$container" "$@"
}

jvm_proc_file() {
    in_container cat "/proc/1/$1"
}
