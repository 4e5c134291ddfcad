# docs/production.md explains these settings. The bounds on memory, heavy requests and connections follow the heap.
snake:
  api-only: false
  max-body-size: 16MB
  max-trace-cells: 5000000
  max-batch-size: 10000
  max-gif-frames: 1000
  max-wait: 20s
  min-rate: 16KB
  grace: 10s
  allowed-origins: []

server:
  # Hosting platforms set PORT.
  port: ${PORT:8080}
  compression:
    enabled: true
    mime-types: application/json,application/problem+json,application/x-ndjson,text/plain,text/html,text/css,text/javascript,image/svg+xml
  mime-mappings:
    txt: text/plain;charset=UTF-8
  tomcat:
    # This is also how long a reader may pause. Clients that limit their rate, as curl can, read megabytes and then sleep.
    connection-timeout: 45s
    keep-alive-timeout: 20s
    accept-count: 2048
    threads:
      # A request that waits keeps its thread. Six sevenths of these may go to requests that are not light.
      max: 700
    # Many clients look at a refusal only after they have sent the whole body.
    max-swallow-size: 80MB

spring:
  application:
    name: snake-simulator
  autoconfigure:
    # ProblemReportValve writes the errors that this would send to an error page.
    exclude: org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration
  main:
    banner-mode: "off"
  mvc:
    formcontent:
      filter:
        enabled: false
    # Nothing listens for these events.
    publish-request-handled-events: false
    servlet:
      load-on-startup: 1
  servlet:
    # Bodies are decoded by their own bytes, and replies name their own encoding.
    encoding:
      enabled: false
    multipart:
      enabled: false
  threads:
    virtual:
      # This takes effect on Java 21 and later.
      enabled: true
  web:
    resources:
      # The other default locations would be looked for in every library, on each request.
      static-locations: classpath:/static/
      cache:
        cachecontrol:
          no-cache: true

springdoc:
  api-docs:
    enabled: true
    # Client generators know this version best.
    version: openapi_3_0
  default-produces-media-type: application/json
  override-with-generic-response: false
  swagger-ui:
    enabled: true
    # This path redirects. /swagger-ui.html must not redirect, or it would lose a proxy's prefix.
    path: /swagger-ui

management:
  endpoint:
    health:
      probes:
        enabled: true
  endpoints:
    web:
      discovery:
        enabled: false
      exposure:
        include: health,info,prometheus
  metrics:
    distribution:
      slo:
        # Unlike percentiles, buckets can be added up across replicas.
        http.server.requests: 1ms,5ms,25ms,100ms,500ms,2500ms,10s,30s

logging:
  pattern:
    correlation: "%replace([%X{requestId}] ){'^\\[\\] $', ''}"
  level:
    # These loggers would log what clients sent, for requests that have been answered with a clear error.
    org.apache.coyote.http11.Http11Processor: warn
    org.springframework.boot.webmvc.autoconfigure.WelcomePageHandlerMapping: error
    org.springframework.web.servlet.PageNotFound: error
    org.springframework.web.servlet.mvc.support.DefaultHandlerExceptionResolver: error
    org.springframework.web.servlet.resource: error
