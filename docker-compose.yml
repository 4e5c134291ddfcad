# docker compose up                         one service on port 8080
# docker compose up proxy replica           three replicas behind nginx on port 8081; Ctrl-C stops what is named
# docker compose --profile replicas down    stops and removes all of them
# The service "grade" marks a class. docs/grade-a-class.md has its command.
name: snake-simulator

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  restart: unless-stopped
  # Longer than the 30 s that the service gives requests in flight.
  stop_grace_period: 35s

x-service: &service
  <<: *locked-down
  build: .
  tmpfs: ["/tmp:size=16m"]
  mem_limit: 512m

services:
  snake:
    <<: *service
    ports: ["${SNAKE_PORT:-8080}:8080"]

  grade:
    profiles: [grade]
    build:
      context: .
      target: grade
    read_only: true
    cap_drop: [ALL]
    # Only the checker has these rights. It reads a class of any mode, and runs and ends submissions as other users.
    cap_add: [CHOWN, DAC_OVERRIDE, FOWNER, KILL, SETGID, SETUID]
    # An init process reaps what a submission leaves behind, which would otherwise use up the limit on processes.
    init: true
    network_mode: none
    # With no /dev/shm and a closed /tmp, submissions have no folder in common.
    ipc: none
    tmpfs: ["/tmp:size=1g,exec,mode=711"]
    mem_limit: 4g
    pids_limit: 4096

  replica:
    <<: *service
    profiles: [replicas]
    deploy:
      replicas: ${SNAKE_REPLICAS:-3}

  proxy:
    <<: *locked-down
    profiles: [replicas]
    image: nginx:stable-alpine
    user: nginx
    entrypoint: [nginx, -p, /tmp, -e, stderr, -c, /etc/nginx/nginx.conf]
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      # On disk, because nginx keeps each request's body here in order to send it again.
      - /tmp
    ports: ["${SNAKE_PROXY_PORT:-8081}:8080"]
    depends_on:
      replica:
        condition: service_healthy
