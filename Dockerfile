ARG NODE_IMAGE=node:24-slim
ARG BUILD_IMAGE=maven:3.9-eclipse-temurin-25
ARG GRADING_IMAGE=eclipse-temurin:25-jdk-noble
ARG RUNTIME_IMAGE=eclipse-temurin:25-jre-noble

# The languages that the page runs. Unlike the Maven build, this fails if they cannot be had.
FROM ${NODE_IMAGE} AS languages
COPY src/main/runtimes /runtimes
COPY src/main/resources/toolchain /resources/toolchain
RUN node /runtimes/pack.js /packed /cache

FROM ${BUILD_IMAGE} AS build
WORKDIR /build
COPY .mvn .mvn
COPY mvnw pom.xml ./
# Packaging no sources fetches the plugins and libraries into a layer that outlives changes to the code.
RUN sh mvnw -B -q -Dquick -Dmaven.test.skip -Dmaven.antrun.skip -Dspring-boot.repackage.skip package && rm -r target
COPY src/main src/main
COPY --from=languages /packed target/classes/runtimes
RUN sh mvnw -B -q -Dquick -Djar.excluded=nothing -Dmaven.test.skip package \
    && java -Djarmode=tools -jar target/snake-simulator.jar extract --layers --destination layers

# For grading a class where bubblewrap cannot run. The service stays the last stage, and so the default.
FROM ${GRADING_IMAGE} AS grade
RUN apt-get update -q \
    && apt-get install -qy --no-install-recommends g++ nodejs python3 python3-numpy time \
    && rm -r /var/lib/apt/lists \
    && find / -xdev -type f -perm /6000 -exec chmod a-s {} +
# Submissions must share no folder that they can write to. Some engines give a tmpfs the mode of the folder below it.
RUN find / -xdev -type d -perm -o+w -exec chmod 711 {} +
# A mount follows these links, so the class and the results land in a folder that only root can enter.
RUN mkdir -m 700 /teacher && ln -s teacher/class /class && ln -s teacher/results /results
COPY --from=build /build/target/classes/static/snake-checker.jar /app/
COPY deploy/grade /app/
# The checker stays root, because it runs each submission as another user.
ENTRYPOINT ["bash", "/app/grade"]

FROM ${RUNTIME_IMAGE}
# With no setuid program the container needs no no-new-privileges, which Docker from Ubuntu's snap cannot start.
RUN find / -xdev -type f -perm /6000 -exec chmod a-s {} +
WORKDIR /app
COPY deploy/image/ ./
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/application/ ./
# The cache is valid only for the JVM and the jars that it was made with, so it is made here.
RUN bash train && chmod a+r health run-java snake.aot

# glibc would keep up to eight pools of freed memory for each of the host's cores.
ENV MALLOC_ARENA_MAX=2
USER 10001:10001
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["bash", "/app/health"]
ENTRYPOINT ["bash", "/app/run-java", "-XX:AOTCache=/app/snake.aot", "-jar", "/app/snake-simulator.jar"]
