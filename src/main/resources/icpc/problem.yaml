# This is problem 3190 of Baekjoon Online Judge, with a new statement and new test data.
name: Snake
uuid: 6f0d3c52-8a41-4b7e-9d15-31902c7be4a8
keywords: simulation queue
validation: default

limits:
  # The time limit is 1 second. This format works it out from the slowest accepted solution, times
  # this factor and rounded up to a whole second. DOMjudge reads it from domjudge-problem.ini.
  time_multiplier: 3
  # The original judge allowed Java 272 MiB, Python 288 MiB and JavaScript 256 MiB.
  memory: 128
