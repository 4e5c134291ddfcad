openapi: 3.0.1
info:
  title: Snake Simulator
  description: |
    Says when and how a game of Snake ends, and draws it. The game is problem 3190 of Baekjoon Online Judge; its problem 10875 is a special case.

    **The rules.** A square board has walls all round; rows and columns count from 1, at the top left. A snake of length 1 starts on (1,1), heading east. In each second:

    1. The head moves one cell.
    2. If that cell is off the board or part of the snake, the game ends in this second. The tail has not moved yet.
    3. If the cell holds an apple, the apple is gone and the tail stays. If not, the tail leaves its cell.
    4. If a turn is set for this second, the heading turns 90 degrees.

    **Bodies** may be up to 16 MiB. `application/json` is read as JSON. With `text/plain`, `application/octet-stream`, the form type of `curl -d` or no type, a body that starts with `{` is JSON and any other is the contest's text.

    **Errors** are always `application/problem+json`. Messages are English, or Korean if `Accept-Language` asks. The schema `Fault` lists the codes. Every reply has an `X-Request-Id`: yours, if you sent one.

    **Binary replies**, such as GIFs, need `-o FILE` in curl.

    **Stability.** Paths, parameters, members, problem types and codes stay. New members and codes may appear. The wording of messages may change between releases.
  version: "1"
servers:
- url: http://localhost:8080
  description: Generated server url
tags:
- name: Simulations
  description: Play games.
- name: Pictures
  description: Draw a game.
- name: Solutions
  description: "Test a program that solves the problem, and learn why it is wrong.\
    \ The test suite and seeded output may change between releases, and new mistake\
    \ ids may appear."
paths:
  /api/v1/simulations:
    post:
      tags:
      - Simulations
      summary: Play a game
      description: "The cost follows the size of the request, not of the board or\
        \ the game."
      operationId: simulate
      parameters:
      - name: trace
        in: query
        description: "Adds a step for each second. A trace may hold 5,000,000 cells:\
          \ one for each step, plus each body cell. Every contest game fits."
        required: false
        schema:
          type: boolean
          default: false
      - name: from
        in: query
        description: "The trace's first second; 0 if absent. Past the end, the trace\
          \ is empty. Needs `trace=true`."
        required: false
        schema:
          minimum: 0
          type: integer
          format: int64
      - name: to
        in: query
        description: "The trace's last second, not below `from`; the end if absent\
          \ or past it. Needs `trace=true`."
        required: false
        schema:
          minimum: 0
          type: integer
          format: int64
      - name: body
        in: query
        description: '`false` leaves the snake''s body out of the steps. Needs `trace=true`.'
        required: false
        schema:
          type: boolean
      - name: include
        in: query
        description: '`game` adds the game as it was read. `meals` adds `meals` and
          `eatenApples`. For JSON replies.'
        required: false
        style: form
        explode: false
        schema:
          type: array
          items:
            type: string
            enum:
            - game
            - meals
      - name: strict
        in: query
        description: "Refuses a game outside the contest's limits: a board of 2 to\
          \ 100, up to 100 apples, 1 to 100 turns, times up to 10,000, the default\
          \ start and growth and, in text, the directions `L` and `D` alone."
        required: false
        schema:
          type: boolean
          default: false
      - name: inputFormat
        in: query
        description: "The problem whose text the body is in. The text of 10875 is\
          \ H (1 to 10^8), a count (0 to 1,000), then lines `seconds direction`, with\
          \ seconds (1 to 2·10^8) since the previous turn and directions `L` or `R`.\
          \ It is the game with `boardSize` 2H+1, `start` (H+1, H+1) and `growth`\
          \ `ALWAYS`. `10875` goes with neither JSON nor `strict`."
        required: false
        schema:
          type: string
          default: "3190"
          enum:
          - "3190"
          - "10875"
      requestBody:
        description: "One game. In JSON, an unknown or repeated member, a fraction\
          \ and a null element are errors; `6.0` and `\"6\"` are read as 6, and a\
          \ null optional member counts as absent. The snake begins on `start`, or\
          \ on (1,1) if that is absent. A direction may also be `L` for left, and\
          \ `R` or `D` for right, in any letter case."
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Game"
            examples:
              sample:
                summary: Into the wall at second 9
                value:
                  boardSize: 6
                  apples:
                  - row: 3
                    col: 4
                  - row: 2
                    col: 5
                  - row: 5
                    col: 3
                  turns:
                  - time: 3
                    direction: RIGHT
                  - time: 15
                    direction: LEFT
                  - time: 17
                    direction: RIGHT
              tail:
                summary: Into its own tail at second 4
                value:
                  boardSize: 2
                  apples:
                  - row: 1
                    col: 2
                  - row: 2
                    col: 2
                  - row: 2
                    col: 1
                  turns:
                  - time: 1
                    direction: RIGHT
                  - time: 2
                    direction: RIGHT
                  - time: 3
                    direction: RIGHT
              problem10875:
                summary: "Problem 10875, where the snake always grows"
                value:
                  boardSize: 7
                  start:
                    row: 4
                    col: 4
                  growth: ALWAYS
                  turns:
                  - time: 2
                    direction: LEFT
                  - time: 4
                    direction: LEFT
                  - time: 5
                    direction: LEFT
                  - time: 10
                    direction: RIGHT
          text/plain:
            schema:
              type: string
              description: "The contest's text: the board size; the number of apples,\
                \ then `row col` for each; the number of turns, then `time direction`\
                \ for each. It is read as people save it: with any line ends, blank\
                \ lines, tabs, commas, lower case, titles and notes."
            examples:
              sample:
                summary: Into the wall at second 9
                value: |
                  6
                  3
                  3 4
                  2 5
                  5 3
                  3
                  3 D
                  15 L
                  17 D
              tail:
                summary: Into its own tail at second 4
                value: |
                  2
                  3
                  1 2
                  2 2
                  2 1
                  3
                  1 D
                  2 D
                  3 D
              problem10875:
                summary: "Problem 10875: send it with ?inputFormat=10875"
                value: |
                  3
                  4
                  2 L
                  2 L
                  1 L
                  5 R
        required: true
      responses:
        "200":
          description: "How the game ended. If `Accept` prefers `text/plain`: the\
            \ end time alone or, with `trace=true`, a line for each second, `time\
            \ row col heading length event`. If it prefers `application/x-ndjson`:\
            \ this result without its trace, and then a step on each line. For example:\
            \ `curl -d '6 0 1 3 D' -H 'Accept: application/x-ndjson' 'localhost:8080/api/v1/simulations?trace=true'`"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Simulation"
              examples:
                sample:
                  summary: Into the wall at second 9
                  value:
                    endTime: 9
                    cause: WALL
                    collision:
                      row: 7
                      col: 4
                    length: 2
                    applesEaten: 1
                trace:
                  summary: With ?trace=true&from=5&to=5
                  value:
                    endTime: 9
                    cause: WALL
                    collision:
                      row: 7
                      col: 4
                    length: 2
                    applesEaten: 1
                    trace:
                    - time: 5
                      event: EAT
                      head:
                        row: 3
                        col: 4
                      heading: SOUTH
                      length: 2
                      body:
                      - row: 3
                        col: 4
                      - row: 2
                        col: 4
                problem10875:
                  summary: Problem 10875
                  value:
                    endTime: 7
                    cause: BODY
                    collision:
                      row: 4
                      col: 5
                    length: 7
                    applesEaten: 0
          x-other-content:
            text/plain:
              schema:
                type: string
              examples:
                sample:
                  summary: Into the wall at second 9
                  value: 9
                trace:
                  summary: With ?trace=true&from=5&to=5
                  value: |
                    5 3 4 SOUTH 2 EAT
            application/x-ndjson:
              schema:
                type: string
              examples:
                trace:
                  summary: With ?trace=true&from=5&to=5
                  value: |
                    {"endTime":9,"cause":"WALL","collision":{"row":7,"col":4},"length":2,"applesEaten":1}
                    {"time":5,"event":"EAT","head":{"row":3,"col":4},"heading":"SOUTH","length":2,"body":[{"row":3,"col":4},{"row":2,"col":4}]}
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          $ref: "#/components/responses/TraceTooLarge"
        "503":
          $ref: "#/components/responses/Busy"
        default:
          $ref: "#/components/responses/OtherProblem"
  /api/v1/simulations/batch:
    post:
      tags:
      - Simulations
      summary: "Play up to 10,000 games"
      description: "An invalid game gets its own error and spoils no other. Broken\
        \ JSON, or a count in a text that does not match its lines, fails the whole\
        \ call. Once 1,000 faults have been listed, each further error lists only\
        \ its first."
      operationId: simulateBatch
      parameters:
      - name: strict
        in: query
        description: "Refuses a game outside the contest's limits: a board of 2 to\
          \ 100, up to 100 apples, 1 to 100 turns, times up to 10,000, the default\
          \ start and growth and, in text, the directions `L` and `D` alone."
        required: false
        schema:
          type: boolean
          default: false
      - name: inputFormat
        in: query
        description: "The problem whose text the body is in. The text of 10875 is\
          \ H (1 to 10^8), a count (0 to 1,000), then lines `seconds direction`, with\
          \ seconds (1 to 2·10^8) since the previous turn and directions `L` or `R`.\
          \ It is the game with `boardSize` 2H+1, `start` (H+1, H+1) and `growth`\
          \ `ALWAYS`. `10875` goes with neither JSON nor `strict`."
        required: false
        schema:
          type: string
          default: "3190"
          enum:
          - "3190"
          - "10875"
      requestBody:
        description: "The games, each as `/api/v1/simulations` takes it."
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Batch"
            examples:
              sample:
                summary: "An invalid game, and one that ends at second 9"
                value:
                  games:
                  - boardSize: 1
                  - boardSize: 6
                    apples:
                    - row: 3
                      col: 4
                    - row: 2
                      col: 5
                    - row: 5
                      col: 3
                    turns:
                    - time: 3
                      direction: RIGHT
                    - time: 15
                      direction: LEFT
                    - time: 17
                      direction: RIGHT
          text/plain:
            schema:
              type: string
              description: "Games in the contest's text, one after another, each perhaps\
                \ under a title line."
            examples:
              sample:
                summary: "An invalid game, and one that ends at second 9"
                value: |
                  # Two games

                  # first
                  1
                  0
                  0

                  # second
                  6
                  3
                  3 4
                  2 5
                  5 3
                  3
                  3 D
                  15 L
                  17 D
        required: true
      responses:
        "200":
          description: "An entry for each game, in order. If `Accept` prefers `text/plain`:\
            \ a line for each with its end time, or `error:` and why. If it prefers\
            \ `application/x-ndjson`: an entry on each line. For example: `curl -d\
            \ '6 0 0  7 0 0' -H 'Accept: text/plain' localhost:8080/api/v1/simulations/batch`"
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BatchResults"
              examples:
                sample:
                  summary: "An invalid game, and one that ends at second 9"
                  value:
                    results:
                    - error:
                        type: /problems/invalid-game
                        title: Invalid game
                        status: 400
                        detail: "Game 1, line 4: board size 1 is below the minimum\
                          \ of 2."
                        errors:
                        - code: OUT_OF_RANGE
                          pointer: /games/0/boardSize
                          line: 4
                          detail: board size 1 is below the minimum of 2
                    - result:
                        endTime: 9
                        cause: WALL
                        collision:
                          row: 7
                          col: 4
                        length: 2
                        applesEaten: 1
          x-other-content:
            text/plain:
              schema:
                type: string
              examples:
                sample:
                  summary: "An invalid game, and one that ends at second 9"
                  value: |
                    error: Game 1, line 4: board size 1 is below the minimum of 2.
                    9
            application/x-ndjson:
              schema:
                type: string
              examples:
                sample:
                  summary: "An invalid game, and one that ends at second 9"
                  value: |
                    {"error":{"type":"/problems/invalid-game","title":"Invalid game","status":400,"detail":"Game 1, line 4: board size 1 is below the minimum of 2.","errors":[{"code":"OUT_OF_RANGE","pointer":"/games/0/boardSize","line":4,"detail":"board size 1 is below the minimum of 2"}]}}
                    {"result":{"endTime":9,"cause":"WALL","collision":{"row":7,"col":4},"length":2,"applesEaten":1}}
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "503":
          $ref: "#/components/responses/Busy"
        default:
          $ref: "#/components/responses/OtherProblem"
  /api/v1/pictures:
    get:
      tags:
      - Pictures
      summary: Draw the game in the address
      description: "The same picture as the POST gives, for a page or a README to\
        \ show. A replay link's parameters can be copied whole. Every contest game\
        \ fits in the address, but a GIF has at most 1,000 frames: a longer game gets\
        \ 422 unless `from` and `to` choose a part of it. A GIF is binary: give curl\
        \ `-o game.gif`."
      operationId: getPicture
      parameters:
      - name: size
        in: query
        description: The board size.
        required: true
        schema:
          maximum: 100
          minimum: 2
          type: integer
          format: int64
          example: 6
        example: 6
      - name: apples
        in: query
        description: "Each as `row.col`, separated by commas."
        required: false
        schema:
          type: string
          example: "3.4,2.5"
        example: "3.4,2.5"
      - name: turns
        in: query
        description: "Each as its second and `L` or `R`, separated by commas."
        required: false
        schema:
          type: string
          example: "3R,15L"
        example: "3R,15L"
      - name: start
        in: query
        description: As `row.col`; 1.1 if absent.
        required: false
        schema:
          type: string
      - name: growth
        in: query
        description: '`APPLES` if absent.'
        required: false
        schema:
          type: string
          enum:
          - APPLES
          - ALWAYS
      - name: v
        in: query
        description: The link's version.
        required: false
        schema:
          maximum: 1
          minimum: 1
          type: integer
          format: int32
      - name: format
        in: query
        description: "An animation, or a still of one second."
        required: false
        schema:
          type: string
          default: gif
          enum:
          - gif
          - svg
      - name: from
        in: query
        description: "The GIF's first second, at most the end time; 0 if absent."
        required: false
        schema:
          minimum: 0
          type: integer
          format: int64
      - name: to
        in: query
        description: "The GIF's last second, not below `from`; the end if absent or\
          \ past it."
        required: false
        schema:
          minimum: 0
          type: integer
          format: int64
      - name: fps
        in: query
        description: The GIF's frames a second; 4 if absent.
        required: false
        schema:
          maximum: 50
          minimum: 1
          type: integer
          format: int32
      - name: at
        in: query
        description: "The SVG's second, at most the end time; the last if absent.\
          \ A GIF ignores it."
        required: false
        schema:
          minimum: 0
          type: integer
          format: int64
      - name: follow
        in: query
        description: "Ignored: a picture shows the whole board."
        required: false
        schema:
          maximum: 1
          minimum: 0
          type: integer
          format: int32
      responses:
        "200":
          description: "The picture, in the type that `format` names."
          content:
            image/gif:
              schema:
                type: string
                format: binary
            image/svg+xml:
              schema:
                type: string
                format: binary
        "304":
          description: The picture with the tag in `If-None-Match` is still right.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/PictureTooLarge"
        "503":
          $ref: "#/components/responses/Busy"
        default:
          $ref: "#/components/responses/OtherProblem"
    post:
      tags:
      - Pictures
      summary: Draw a game as a GIF or an SVG
      description: "Boards of up to 100 cells a side, and up to 1,000 frames. Ask\
        \ for a longer game in parts. A GIF is binary: give curl `-o game.gif`."
      operationId: drawPicture
      parameters:
      - name: format
        in: query
        description: "An animation, or a still of one second."
        required: false
        schema:
          type: string
          default: gif
          enum:
          - gif
          - svg
      - name: from
        in: query
        description: "The GIF's first second, at most the end time; 0 if absent."
        required: false
        schema:
          minimum: 0
          type: integer
          format: int64
      - name: to
        in: query
        description: "The GIF's last second, not below `from`; the end if absent or\
          \ past it."
        required: false
        schema:
          minimum: 0
          type: integer
          format: int64
      - name: fps
        in: query
        description: The GIF's frames a second; 4 if absent.
        required: false
        schema:
          maximum: 50
          minimum: 1
          type: integer
          format: int32
      - name: at
        in: query
        description: "The SVG's second, at most the end time; the last if absent.\
          \ Needs `format=svg`."
        required: false
        schema:
          minimum: 0
          type: integer
          format: int64
      - name: strict
        in: query
        description: "Refuses a game outside the contest's limits: a board of 2 to\
          \ 100, up to 100 apples, 1 to 100 turns, times up to 10,000, the default\
          \ start and growth and, in text, the directions `L` and `D` alone."
        required: false
        schema:
          type: boolean
          default: false
      - name: inputFormat
        in: query
        description: "The problem whose text the body is in. The text of 10875 is\
          \ H (1 to 10^8), a count (0 to 1,000), then lines `seconds direction`, with\
          \ seconds (1 to 2·10^8) since the previous turn and directions `L` or `R`.\
          \ It is the game with `boardSize` 2H+1, `start` (H+1, H+1) and `growth`\
          \ `ALWAYS`. `10875` goes with neither JSON nor `strict`."
        required: false
        schema:
          type: string
          default: "3190"
          enum:
          - "3190"
          - "10875"
      requestBody:
        description: "One game. In JSON, an unknown or repeated member, a fraction\
          \ and a null element are errors; `6.0` and `\"6\"` are read as 6, and a\
          \ null optional member counts as absent. The snake begins on `start`, or\
          \ on (1,1) if that is absent. A direction may also be `L` for left, and\
          \ `R` or `D` for right, in any letter case."
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Game"
            examples:
              sample:
                summary: Into the wall at second 9
                value:
                  boardSize: 6
                  apples:
                  - row: 3
                    col: 4
                  - row: 2
                    col: 5
                  - row: 5
                    col: 3
                  turns:
                  - time: 3
                    direction: RIGHT
                  - time: 15
                    direction: LEFT
                  - time: 17
                    direction: RIGHT
              tail:
                summary: Into its own tail at second 4
                value:
                  boardSize: 2
                  apples:
                  - row: 1
                    col: 2
                  - row: 2
                    col: 2
                  - row: 2
                    col: 1
                  turns:
                  - time: 1
                    direction: RIGHT
                  - time: 2
                    direction: RIGHT
                  - time: 3
                    direction: RIGHT
              problem10875:
                summary: "Problem 10875, where the snake always grows"
                value:
                  boardSize: 7
                  start:
                    row: 4
                    col: 4
                  growth: ALWAYS
                  turns:
                  - time: 2
                    direction: LEFT
                  - time: 4
                    direction: LEFT
                  - time: 5
                    direction: LEFT
                  - time: 10
                    direction: RIGHT
          text/plain:
            schema:
              type: string
              description: "The contest's text: the board size; the number of apples,\
                \ then `row col` for each; the number of turns, then `time direction`\
                \ for each. It is read as people save it: with any line ends, blank\
                \ lines, tabs, commas, lower case, titles and notes."
            examples:
              sample:
                summary: Into the wall at second 9
                value: |
                  6
                  3
                  3 4
                  2 5
                  5 3
                  3
                  3 D
                  15 L
                  17 D
              tail:
                summary: Into its own tail at second 4
                value: |
                  2
                  3
                  1 2
                  2 2
                  2 1
                  3
                  1 D
                  2 D
                  3 D
              problem10875:
                summary: "Problem 10875: send it with ?inputFormat=10875"
                value: |
                  3
                  4
                  2 L
                  2 L
                  1 L
                  5 R
        required: true
      responses:
        "200":
          description: "The picture, in the type that `format` names."
          content:
            image/gif:
              schema:
                type: string
                format: binary
            image/svg+xml:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "422":
          $ref: "#/components/responses/PictureTooLarge"
        "503":
          $ref: "#/components/responses/Busy"
        default:
          $ref: "#/components/responses/OtherProblem"
  /api/v1/diagnoses:
    post:
      tags:
      - Solutions
      summary: Say why a solution's answers are wrong
      description: "Names the known mistake that gives these answers, or says when\
        \ the solution fails. Run the solution on the inputs in `next` and send all\
        \ attempts again, until `next` is empty. A fault in an input has the pointer\
        \ `/attempts/N/input` and a line within that input."
      operationId: diagnose
      requestBody:
        description: What the solution printed.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Attempts"
            examples:
              sample:
                summary: One wrong answer and one right one
                value:
                  attempts:
                  - input: |
                      2
                      3
                      1 2
                      2 2
                      2 1
                      3
                      1 D
                      2 D
                      3 D
                    answer: 5
                  - input: |
                      6
                      3
                      3 4
                      2 5
                      5 3
                      3
                      3 D
                      15 L
                      17 D
                    answer: 9
        required: true
      responses:
        "200":
          description: The diagnosis.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Diagnosis"
              examples:
                sample:
                  $ref: "#/components/examples/Diagnosis"
        "400":
          $ref: "#/components/responses/BadRequest"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "413":
          $ref: "#/components/responses/BodyTooLarge"
        "503":
          $ref: "#/components/responses/Busy"
        default:
          $ref: "#/components/responses/OtherProblem"
  /api/v1/test-cases:
    get:
      tags:
      - Solutions
      summary: Get inputs with their answers
      description: "The standard suite comes smallest first, and every case is within\
        \ the contest's limits. Run a solution on each and send what it printed to\
        \ `/api/v1/diagnoses`."
      operationId: listTestCases
      parameters:
      - name: random
        in: query
        description: How many generated cases to add after the standard ones.
        required: false
        schema:
          maximum: 1000
          minimum: 0
          type: integer
          format: int32
          default: 0
      - name: seed
        in: query
        description: Chooses the generated cases. The same seed gives the same cases.
        required: false
        schema:
          type: integer
          format: int64
          default: 0
      - name: standard
        in: query
        description: '`false` leaves the standard suite out.'
        required: false
        schema:
          type: boolean
          default: true
      - name: format
        in: query
        description: "`zip` gives what `/api/v1/test-cases.zip` does. A generated\
          \ client must call that instead, as it expects JSON here."
        required: false
        schema:
          type: string
          default: json
          enum:
          - json
          - zip
      responses:
        "200":
          description: "The cases, whatever `Accept` says."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TestCases"
              examples:
                start:
                  summary: The first of the standard cases
                  value:
                    cases:
                    - name: smallest-board
                      purpose: "The smallest board: the second move hits the wall."
                      input: |
                        2
                        0
                        1
                        5 L
                      endTime: 2
                sample:
                  summary: With ?standard=false&random=1&seed=1
                  value:
                    cases:
                    - name: random-1
                      purpose: A generated game in which the snake dodges walls and
                        itself for a while.
                      input: |
                        9
                        0
                        5
                        2 D
                        3 L
                        9 D
                        16 D
                        27 D
                      endTime: 25
          x-other-content:
            application/zip:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadRequest"
        "503":
          $ref: "#/components/responses/Busy"
        default:
          $ref: "#/components/responses/OtherProblem"
  /api/v1/test-cases.zip:
    get:
      tags:
      - Solutions
      summary: Get inputs with their answers as files
      description: "The reply is binary: give curl `-o cases.zip`."
      operationId: downloadTestCases
      parameters:
      - name: random
        in: query
        description: How many generated cases to add after the standard ones.
        required: false
        schema:
          maximum: 1000
          minimum: 0
          type: integer
          format: int32
          default: 0
      - name: seed
        in: query
        description: Chooses the generated cases. The same seed gives the same cases.
        required: false
        schema:
          type: integer
          format: int64
          default: 0
      - name: standard
        in: query
        description: '`false` leaves the standard suite out.'
        required: false
        schema:
          type: boolean
          default: true
      responses:
        "200":
          description: Files named `0001-name.in` and `0001-name.out`.
          content:
            application/zip:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadRequest"
        "503":
          $ref: "#/components/responses/Busy"
        default:
          $ref: "#/components/responses/OtherProblem"
  /api/v1/problem-package.zip:
    get:
      tags:
      - Solutions
      summary: Get the problem for your own judge
      description: "The package is in the ICPC problem package format, which DOMjudge\
        \ and Kattis read. The format allows only letters and digits in its name,\
        \ so give curl `-o snake.zip`."
      operationId: downloadProblemPackage
      responses:
        "200":
          description: "The statement, the limits, the standard cases, an input validator,\
            \ and right and wrong solutions."
          content:
            application/zip:
              schema:
                type: string
                format: binary
        "400":
          $ref: "#/components/responses/BadRequest"
        "503":
          $ref: "#/components/responses/Busy"
        default:
          $ref: "#/components/responses/OtherProblem"
  /api/v1/pictures/limits:
    get:
      tags:
      - Pictures
      summary: Get the limits of pictures
      operationId: getPictureLimits
      responses:
        "200":
          description: The limits that are in force.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PictureLimits"
              examples:
                sample:
                  summary: The defaults
                  value:
                    maxBoardSize: 100
                    maxFrames: 1000
                    maxFps: 50
        "400":
          $ref: "#/components/responses/BadRequest"
        "503":
          $ref: "#/components/responses/Busy"
        default:
          $ref: "#/components/responses/OtherProblem"
components:
  schemas:
    Cell:
      required:
      - col
      - row
      type: object
      properties:
        row:
          maximum: 1000000000
          minimum: 1
          type: integer
          description: From 1 at the top to `boardSize`.
          format: int32
        col:
          maximum: 1000000000
          minimum: 1
          type: integer
          description: From 1 at the left to `boardSize`.
          format: int32
      additionalProperties: false
      description: A cell on the board.
    Direction:
      type: string
      description: "The side of a turn, as the snake sees it."
      enum:
      - LEFT
      - RIGHT
    Game:
      required:
      - boardSize
      type: object
      properties:
        boardSize:
          maximum: 1000000000
          minimum: 2
          type: integer
          description: "The number of rows, and of columns."
          format: int32
        apples:
          maxItems: 100000
          minItems: 0
          type: array
          description: "On the board, distinct, and none on the start cell."
          items:
            $ref: "#/components/schemas/Cell"
        turns:
          maxItems: 100000
          minItems: 0
          type: array
          description: In strictly increasing order of time. Those set for after the
            end are ignored.
          items:
            $ref: "#/components/schemas/Turn"
        start:
          $ref: "#/components/schemas/Cell"
        growth:
          $ref: "#/components/schemas/Growth"
      additionalProperties: false
      description: "A board, its apples and the snake's turns."
    Growth:
      type: string
      description: "When the tail stays where it is. `APPLES`, the default, is on\
        \ eating; `ALWAYS` is in every second."
      enum:
      - APPLES
      - ALWAYS
    Turn:
      required:
      - direction
      - time
      type: object
      properties:
        time:
          maximum: 1000000000000000
          minimum: 1
          type: integer
          description: "The second after whose move the snake turns, counted from\
            \ the start of the game."
          format: int64
        direction:
          $ref: "#/components/schemas/Direction"
      additionalProperties: false
      description: A quarter turn.
    Collision:
      required:
      - col
      - row
      type: object
      properties:
        row:
          maximum: 1000000001
          minimum: 0
          type: integer
          description: The row.
          format: int32
        col:
          maximum: 1000000001
          minimum: 0
          type: integer
          description: The column.
          format: int32
      description: "The cell that the head tried to enter. In a wall, its row or column\
        \ is 0 or `boardSize` + 1."
    Simulation:
      required:
      - applesEaten
      - cause
      - collision
      - endTime
      - length
      type: object
      properties:
        endTime:
          minimum: 1
          type: integer
          description: The second of the crash. It is below 2^53.
          format: int64
        cause:
          type: string
          description: What the head ran into.
          enum:
          - WALL
          - BODY
        collision:
          $ref: "#/components/schemas/Collision"
        length:
          minimum: 1
          type: integer
          description: The snake's length before its last move.
          format: int64
        applesEaten:
          maximum: 100000
          minimum: 0
          type: integer
          description: How many apples it ate.
          format: int32
        game:
          $ref: "#/components/schemas/Game"
        meals:
          type: array
          description: "With `include=meals`, the seconds in which apples were eaten,\
            \ ascending."
          items:
            type: integer
            description: "With `include=meals`, the seconds in which apples were eaten,\
              \ ascending."
            format: int64
        eatenApples:
          type: array
          description: "With `include=meals`, the apple of each meal."
          items:
            $ref: "#/components/schemas/Cell"
        trace:
          type: array
          description: "With `trace=true`, a step for each second asked for."
          items:
            $ref: "#/components/schemas/Step"
      description: When and how a game ended.
    Step:
      required:
      - event
      - head
      - heading
      - length
      - time
      type: object
      properties:
        time:
          minimum: 0
          type: integer
          description: The second.
          format: int64
        event:
          type: string
          description: What happened. `START` is second 0 and `CRASH` the last.
          enum:
          - START
          - MOVE
          - EAT
          - CRASH
        head:
          $ref: "#/components/schemas/Cell"
        heading:
          type: string
          description: "The way the head moved, or tried to move, in this second."
          enum:
          - NORTH
          - EAST
          - SOUTH
          - WEST
        length:
          minimum: 1
          type: integer
          description: The snake's length.
          format: int64
        turn:
          $ref: "#/components/schemas/Direction"
        collision:
          $ref: "#/components/schemas/Collision"
        body:
          type: array
          description: From head to tail. Absent with `body=false`.
          items:
            $ref: "#/components/schemas/Cell"
      description: "The snake at the end of one second. A step that ends with a turn\
        \ has `turn`. In the `CRASH` step the snake stands where it stood the second\
        \ before, and `collision` is given."
    Batch:
      required:
      - games
      type: object
      properties:
        games:
          maxItems: 10000
          minItems: 1
          type: array
          description: The games to play.
          items:
            $ref: "#/components/schemas/Game"
      additionalProperties: false
      description: Several games.
    BatchEntry:
      type: object
      properties:
        result:
          $ref: "#/components/schemas/Simulation"
        error:
          $ref: "#/components/schemas/Problem"
      description: Has either `result` or `error`.
    BatchResults:
      required:
      - results
      type: object
      properties:
        results:
          type: array
          description: "An entry for each game, in the order sent."
          items:
            $ref: "#/components/schemas/BatchEntry"
      description: What became of a batch.
    Fault:
      required:
      - code
      - detail
      type: object
      properties:
        code:
          type: string
          description: |-
            A stable name. More may be added.

            - `EMPTY_BODY`: there is nothing to read
            - `NOT_TEXT`: the body is not text in UTF-8, or in UTF-16 with a byte-order mark
            - `MALFORMED_JSON`: the JSON is broken
            - `PARSER_LIMIT`: the JSON is nested too deeply or is far too large, a number, name or string in it is too long, or a text has too many notes
            - `TRAILING_CONTENT`: something follows the game
            - `COUNT_MISMATCH`: a count in a text does not match its lines
            - `MISSING`: a value is absent or null
            - `WRONG_TYPE`: a value is of another JSON type
            - `UNKNOWN_MEMBER`: an object has a member that does not belong there
            - `REPEATED_MEMBER`: an object has a member twice
            - `NOT_AN_INTEGER`: a value is not a whole number
            - `OUT_OF_RANGE`: a number is too small or too large
            - `UNKNOWN_VALUE`: a word is not one of those allowed there
            - `TOO_MANY`: a list is too long
            - `TOO_FEW`: a list is too short
            - `DUPLICATE_APPLE`: two apples lie on one cell
            - `APPLE_ON_START`: an apple lies where the snake starts
            - `TIME_NOT_INCREASING`: a turn is not later than the one before
            - `NOT_IN_CONTEST`: the service would take it, but the contest would not
            - `TRACE_TOO_LARGE`: the trace would have too many cells
            - `UNKNOWN_PARAMETER`: the call takes no such query parameter
            - `REPEATED_PARAMETER`: a query parameter is given twice
            - `CONFLICTING_PARAMETERS`: a query parameter does not go with another, or with the body
            - `BODY_TOO_LARGE`: the body is past the limit
            - `BODY_TOO_SLOW`: the body arrived below the minimum rate
            - `PICTURE_TOO_LARGE`: the board is too large to draw, or the GIF would have too many frames
            - `BUSY`: the service is at capacity
            - `NOT_FOUND`: there is nothing at this address
            - `METHOD_NOT_ALLOWED`: this address takes another method
            - `NOT_ACCEPTABLE`: `Accept` allows none of the call's types
            - `UNSUPPORTED_MEDIA_TYPE`: the body's type or encoding cannot be read
            - `ORIGIN_NOT_ALLOWED`: pages on this origin may not call the service
            - `HTTP_ERROR`: the request is otherwise at fault as HTTP
            - `SERVER_ERROR`: a bug in the service
          example: OUT_OF_RANGE
        pointer:
          type: string
          description: "A JSON Pointer from the request's root; for text, into the\
            \ same game as JSON."
        parameter:
          type: string
          description: The query parameter at fault.
        line:
          minimum: 1
          type: integer
          description: The line of the body.
          format: int32
        detail:
          type: string
          description: What is wrong there.
        hint:
          type: string
          description: |-
            The likely cause, if one was found. More may be added.

            - `FITS_10875`: the text fits problem 10875
            - `FITS_3190`: the text fits problem 3190
            - `SEVERAL_GAMES`: the text goes on after the game, as a batch would
            - `LIKELY_ANSWER`: a number below the game looks like its answer
            - `LIKELY_GAME_COUNT`: the first line looks like the number of the games below it
            - `LIKELY_JSON`: the text looks like JSON with something before it
            - `ESCAPED_LINE_ENDS`: the text has a backslash and an n for each line end
            - `THOUSANDS_SEPARATOR`: a number seems to have a thousands separator
            - `MISSING_SPACE`: a time and its direction have no space between them
            - `LOST_LINE_ENDS`: the text has no line ends, as after `curl -d @file`
            - `FORM_ENCODED`: the body is in form encoding
            - `SHELL_QUOTES`: the body starts with a quote that a shell should have removed
          example: FITS_10875
      description: One thing that is wrong and its location.
    Problem:
      required:
      - detail
      - errors
      - status
      - title
      - type
      type: object
      properties:
        type:
          type: string
          description: "A stable name for the kind of error, or `about:blank`."
        title:
          type: string
          description: "The kind of error in English, stable too."
        status:
          type: integer
          description: The HTTP status.
          format: int32
        detail:
          type: string
          description: The first fault and its location.
        errors:
          maxItems: 100
          minItems: 1
          type: array
          description: "The faults found. The list stops at 100, and in a batch perhaps\
            \ sooner."
          items:
            $ref: "#/components/schemas/Fault"
        endTime:
          type: integer
          description: "For a trace that is too large: the second in which the game\
            \ ends."
          format: int64
        maxTo:
          type: integer
          description: "For a trace that is too large: the largest `to` that fits,\
            \ with the other parameters as they are. Absent if the body of second\
            \ `from` alone is too long."
          format: int64
      description: "An error, as RFC 9457 defines it."
    Attempt:
      required:
      - answer
      - input
      type: object
      properties:
        input:
          maxLength: 8192
          type: string
          description: A game in the contest's text and within its limits.
        answer:
          type: integer
          description: What the solution printed; null if it crashed or printed no
            number.
          format: int64
          nullable: true
        name:
          type: string
          description: Ignored.
        purpose:
          type: string
          description: Ignored.
        endTime:
          type: integer
          description: Ignored.
          format: int64
      additionalProperties: false
      description: One run of a solution.
    Attempts:
      required:
      - attempts
      type: object
      properties:
        attempts:
          maxItems: 1100
          minItems: 1
          type: array
          description: The inputs that the solution was run on.
          items:
            $ref: "#/components/schemas/Attempt"
      additionalProperties: false
      description: A solution's answers.
    Condition:
      required:
      - failed
      - text
      - tried
      type: object
      properties:
        text:
          type: string
          description: "A whole sentence, with the counts."
          example: "Your program fails when a second turn is made: in 190 of 216 such\
            \ games, and in none of 44 others."
        tried:
          type: integer
          description: In how many different games of the attempts the condition holds.
          format: int32
        failed:
          type: integer
          description: How many of those games failed.
          format: int32
        firstSecond:
          minimum: 1
          type: integer
          description: "The second of the counterexample in which the condition first\
            \ holds. Absent if it does not hold there, or is about the input alone."
          format: int64
        input:
          type: string
          description: "The smallest input that fails under this condition, to be\
            \ shown below `text`. Present only if the counterexample is not such an\
            \ input."
      description: A kind of game that the solution fails.
    Counterexample:
      required:
      - answer
      - endTime
      - input
      type: object
      properties:
        input:
          type: string
          description: The input as it was sent.
        endTime:
          type: integer
          description: The right answer.
          format: int64
        answer:
          type: integer
          description: The solution's answer; null for a crash.
          format: int64
          nullable: true
      description: "The smallest failed attempt, a wrong number before a crash. Absent\
        \ if all passed."
    Diagnosis:
      required:
      - allPassed
      - conclusive
      - crashed
      - explanations
      - failed
      - next
      - passed
      type: object
      properties:
        allPassed:
          type: boolean
          description: Whether every answer was right.
        passed:
          type: integer
          description: How many answers were right.
          format: int32
        failed:
          type: integer
          description: "How many answers were not right, including the crashes."
          format: int32
        crashed:
          type: integer
          description: How many answers were null.
          format: int32
        conclusive:
          type: boolean
          description: "True once the attempts cover the standard suite, and the games\
            \ that `next` offers to refute the explanations. Many mistakes fit a few\
            \ answers by chance."
        stillOpen:
          $ref: "#/components/schemas/StillOpen"
        counterexample:
          $ref: "#/components/schemas/Counterexample"
        explanations:
          type: array
          description: "The known mistakes, or pairs where no single one fits, that\
            \ give every number sent and account for a failure. Empty if none does."
          items:
            $ref: "#/components/schemas/Explanation"
        likelyMistake:
          $ref: "#/components/schemas/LikelyMistake"
        conditions:
          type: array
          description: "When the solution fails, whatever its bug: the simplest condition\
            \ first. Absent until the attempts support one or are conclusive, and\
            \ beside `likelyMistake`, which has its own."
          items:
            $ref: "#/components/schemas/Condition"
        tellingCase:
          $ref: "#/components/schemas/TellingCase"
        next:
          maxItems: 50
          type: array
          description: "Inputs worth running next, the most useful first, each a game\
            \ in the contest's exact text. Add their answers to the attempts and ask\
            \ again. Empty when there is nothing more to learn."
          items:
            type: string
        searchCutShort:
          type: boolean
          description: "Present, and true, only if the fixed allowance of work ran\
            \ out, so that more explanations may fit."
      description: What the answers show.
    Explanation:
      required:
      - heading
      - mistakes
      type: object
      properties:
        heading:
          type: string
          description: "The sentence to show above the mistakes, which says how sure\
            \ they are."
        mistakes:
          maxItems: 2
          minItems: 1
          type: array
          description: "A mistake, or two together."
          items:
            $ref: "#/components/schemas/Mistake"
        firstWrongSecond:
          minimum: 0
          type: integer
          description: "The first second of the counterexample at which the mistaken\
            \ game's snake, or its being alive, differs from the right one's. Absent\
            \ if only the printed number differs."
          format: int64
        steps:
          type: array
          description: "The mistaken game from `firstWrongSecond` on, for at most\
            \ 30 seconds. Only with that member, and only on the first five explanations."
          items:
            $ref: "#/components/schemas/MistakenStep"
      description: One way to account for the answers.
    LikelyMistake:
      required:
      - explained
      - explanation
      - otherBug
      - unexplained
      type: object
      properties:
        explanation:
          $ref: "#/components/schemas/Explanation"
        explained:
          type: integer
          description: How many different failures the mistake reproduces.
          format: int32
        unexplained:
          type: integer
          description: How many failures it does not reproduce.
          format: int32
        otherBug:
          type: string
          description: "The sentence to show below the mistake, which says that there\
            \ is another bug."
        conditions:
          type: array
          description: "When the other bug shows. Only games whose length the mistake\
            \ does not change are counted, and the mistake's own answer counts as\
            \ right. Absent until the attempts support a condition."
          items:
            $ref: "#/components/schemas/Condition"
      description: "A known mistake that gives many of the wrong answers but not all,\
        \ so that there is another bug too. Present only where `explanations` is empty."
    Mistake:
      required:
      - advice
      - id
      - title
      type: object
      properties:
        id:
          type: string
          description: A stable name. More may be added.
          example: START_CELL_UNMARKED
        title:
          type: string
          description: What is wrong.
        advice:
          type: string
          description: How to fix it.
      description: A rule that solutions are known to get wrong.
    MistakenCell:
      required:
      - col
      - row
      type: object
      properties:
        row:
          type: integer
          description: The row.
          format: int32
        col:
          type: integer
          description: The column.
          format: int32
      description: "A cell on the board, or just off it."
    MistakenStep:
      required:
      - body
      - crashed
      - heading
      - time
      type: object
      properties:
        time:
          type: integer
          description: The second.
          format: int64
        heading:
          type: string
          description: "The way the head moved, or tried to move, in this second."
          enum:
          - NORTH
          - EAST
          - SOUTH
          - WEST
        crashed:
          type: boolean
          description: True in the second in which the mistaken game ends. The snake
            stands as before.
        body:
          type: array
          description: From head to tail. A cell may be just off the board.
          items:
            $ref: "#/components/schemas/MistakenCell"
      description: The snake at the end of one second of a mistaken game.
    StillOpen:
      required:
      - games
      - text
      type: object
      properties:
        games:
          minimum: 1
          type: integer
          description: "How many more games a conclusion needs. Exact while all answers\
            \ are right; after a failure, further answers may change it."
          format: int32
        text:
          type: string
          description: Whole sentences that say what is not known yet.
      description: What the attempts leave open. Present exactly when `conclusive`
        is false.
    TellingCase:
      required:
      - input
      - name
      - purpose
      - text
      type: object
      properties:
        name:
          type: string
          description: "The case's name, as in `GET /test-cases`."
        input:
          type: string
          description: The game in the contest's exact text.
        purpose:
          type: string
          description: What the case tests.
        text:
          type: string
          description: "Whole sentences, with the name and the purpose."
      description: "The failed standard case whose purpose says most about the bug.\
        \ Present only where no mistake is named or likely, and at most three of the\
        \ cases that aim at one rule fail."
    TestCase:
      required:
      - endTime
      - input
      - name
      - purpose
      type: object
      properties:
        name:
          type: string
          description: A short name that is safe in a file name.
        purpose:
          type: string
          description: What the case tests.
        input:
          type: string
          description: The game in the contest's exact text.
        endTime:
          type: integer
          description: The right answer.
          format: int64
      description: An input with its answer.
    TestCases:
      required:
      - cases
      type: object
      properties:
        cases:
          type: array
          description: "The standard cases, then the generated ones."
          items:
            $ref: "#/components/schemas/TestCase"
      description: A test suite.
    PictureLimits:
      required:
      - maxBoardSize
      - maxFps
      - maxFrames
      type: object
      properties:
        maxBoardSize:
          type: integer
          description: The largest board size.
          format: int32
        maxFrames:
          type: integer
          description: "The most frames in a GIF, which has one for each second."
          format: int32
        maxFps:
          type: integer
          description: The most frames that a GIF shows in a second.
          format: int32
      description: The largest picture that this service draws.
  responses:
    BadRequest:
      description: "`/problems/unreadable-body`: the body's structure is broken. `/problems/invalid-game`:\
        \ it breaks a rule or a limit. `/problems/invalid-parameter`: a query parameter\
        \ is wrong or unknown."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: /problems/invalid-game
            title: Invalid game
            status: 400
            detail: "Apple 2, line 4: row 7 is not between 1 and 6."
            errors:
            - code: OUT_OF_RANGE
              pointer: /apples/1/row
              line: 4
              detail: row 7 is not between 1 and 6
    NotAcceptable:
      description: "`about:blank`: `Accept` allows none of the types that this call\
        \ answers in."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: about:blank
            title: Not Acceptable
            status: 406
            detail: "The Accept header allows none of the types that this call can\
              \ answer in: application/json."
            errors:
            - code: NOT_ACCEPTABLE
              detail: "the Accept header allows none of the types that this call can\
                \ answer in: application/json"
    BodyTooLarge:
      description: "`/problems/body-too-large`: the body is larger than 16 MiB."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: /problems/body-too-large
            title: Body too large
            status: 413
            detail: "The body is larger than 16,777,216 bytes."
            errors:
            - code: BODY_TOO_LARGE
              detail: "the body is larger than 16,777,216 bytes"
    TraceTooLarge:
      description: "`/problems/reply-too-large`: the game is fine, but its trace is\
        \ too large. `maxTo` is the largest `to` that fits."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: /problems/reply-too-large
            title: Reply too large
            status: 422
            detail: "The trace would have more than 5,000,000 cells (one for each\
              \ step, plus each body cell). The game ends at second 9000000: ask for\
              \ it in parts, starting with from=0&to=2499999, or leave the bodies\
              \ out with body=false."
            errors:
            - code: TRACE_TOO_LARGE
              parameter: trace
              detail: "the trace would have more than 5,000,000 cells (one for each\
                \ step, plus each body cell). The game ends at second 9000000: ask\
                \ for it in parts, starting with from=0&to=2499999, or leave the bodies\
                \ out with body=false"
            endTime: 9000000
            maxTo: 2499999
    PictureTooLarge:
      description: "`/problems/reply-too-large`: the game is fine, but the picture\
        \ is too large. The detail says what to ask."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: /problems/reply-too-large
            title: Reply too large
            status: 422
            detail: "A GIF has at most 1,000 frames, and this one would have 1,001.\
              \ Ask for it in parts, starting with from=0&to=999."
            errors:
            - code: PICTURE_TOO_LARGE
              parameter: to
              detail: "a GIF has at most 1,000 frames, and this one would have 1,001.\
                \ Ask for it in parts, starting with from=0&to=999"
    Busy:
      description: "`/problems/busy`: the request waited too long for its turn. The\
        \ call is safe to repeat."
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
            format: int32
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: /problems/busy
            title: Busy
            status: 503
            detail: "The service is at capacity: try again shortly."
            errors:
            - code: BUSY
              detail: "the service is at capacity: try again shortly"
    OtherProblem:
      description: "`about:blank`: such as 405 for another method, 408 for a slow\
        \ body, or 415."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            type: about:blank
            title: Method Not Allowed
            status: 405
            detail: This address does not take DELETE requests; the Allow header lists
              what it takes.
            errors:
            - code: METHOD_NOT_ALLOWED
              detail: this address does not take DELETE requests; the Allow header
                lists what it takes
  examples:
    Diagnosis:
      summary: One wrong answer and one right one
      value:
        allPassed: false
        passed: 1
        failed: 1
        crashed: 0
        conclusive: false
        stillOpen:
          games: 135
          text: "This is not certain yet. A different bug can give the same answers\
            \ so far, and the games that test for it were not all run (about 135 left)."
        counterexample:
          input: |
            2
            3
            1 2
            2 2
            2 1
            3
            1 D
            2 D
            3 D
          endTime: 4
          answer: 5
        explanations:
        - heading: "The answers so far are consistent with this mistake:"
          mistakes:
          - id: START_CELL_UNMARKED
            title: The start cell is not marked as body
            advice: "The snake is on (1,1) from second 0 until its tail leaves. Mark\
              \ that cell as body before the first move, as well as putting it in\
              \ the queue."
          firstWrongSecond: 4
          steps:
          - time: 4
            heading: NORTH
            crashed: false
            body:
            - row: 1
              col: 1
            - row: 2
              col: 1
            - row: 2
              col: 2
            - row: 1
              col: 2
          - time: 5
            heading: NORTH
            crashed: true
            body:
            - row: 1
              col: 1
            - row: 2
              col: 1
            - row: 2
              col: 2
            - row: 1
              col: 2
        - heading: "Or this one, which gives the same answers:"
          mistakes:
          - id: TAIL_MOVES_FIRST
            title: The tail moves before the collision is checked
            advice: "The head moves first, so entering the tail's cell ends the game.\
              \ Check for a collision before you remove the tail. A body queue that\
              \ starts empty is one cell short, and acts the same way."
          firstWrongSecond: 4
          steps:
          - time: 4
            heading: NORTH
            crashed: false
            body:
            - row: 1
              col: 1
            - row: 2
              col: 1
            - row: 2
              col: 2
            - row: 1
              col: 2
          - time: 5
            heading: NORTH
            crashed: true
            body:
            - row: 1
              col: 1
            - row: 2
              col: 1
            - row: 2
              col: 2
            - row: 1
              col: 2
        - heading: "Or this one, which gives the same answers:"
          mistakes:
          - id: APPLES_OFF_BY_ONE
            title: Apples lie one row and one column too far
            advice: "The input counts rows and columns from 1. If your board counts\
              \ from 0, subtract 1 from both numbers of each apple."
          firstWrongSecond: 1
          steps:
          - time: 1
            heading: EAST
            crashed: false
            body:
            - row: 1
              col: 2
          - time: 2
            heading: SOUTH
            crashed: false
            body:
            - row: 2
              col: 2
          - time: 3
            heading: WEST
            crashed: false
            body:
            - row: 2
              col: 1
          - time: 4
            heading: NORTH
            crashed: false
            body:
            - row: 1
              col: 1
          - time: 5
            heading: NORTH
            crashed: true
            body:
            - row: 1
              col: 1
        - heading: "Or this one, which gives the same answers:"
          mistakes:
          - id: NEVER_HITS_ITSELF
            title: The snake never hits itself
            advice: "Only walls end your games. Either the head's new cell is not\
              \ tested against the body, or the snake never grows: check that apples\
              \ are found, and that the tail stays when one is eaten."
          firstWrongSecond: 4
          steps:
          - time: 4
            heading: NORTH
            crashed: false
            body:
            - row: 1
              col: 1
            - row: 2
              col: 1
            - row: 2
              col: 2
            - row: 1
              col: 2
          - time: 5
            heading: NORTH
            crashed: true
            body:
            - row: 1
              col: 1
            - row: 2
              col: 1
            - row: 2
              col: 2
            - row: 1
              col: 2
        next:
        - |
          11
          20
          3 10
          6 10
          10 2
          4 5
          9 4
          9 6
          8 2
          8 7
          2 5
          8 9
          7 6
          6 8
          11 2
          4 11
          5 9
          11 8
          8 3
          4 6
          4 4
          9 11
          24
          10 D
          12 D
          13 L
          16 D
          17 L
          22 D
          24 D
          30 L
          32 L
          34 L
          35 L
          36 D
          38 L
          43 D
          46 D
          49 D
          54 L
          61 L
          62 L
          63 D
          67 D
          68 D
          72 D
          9999 D
        - |
          6
          4
          1 3
          1 4
          3 5
          2 6
          6
          5 D
          7 D
          8 D
          10 D
          11 D
          12 D
        - |
          3
          3
          2 3
          3 1
          1 2
          8
          2 D
          3 D
          5 L
          6 L
          8 L
          9 L
          10 L
          23 D
        - |
          3
          3
          2 3
          1 3
          1 2
          6
          2 D
          4 D
          6 D
          7 D
          8 D
          9 D
        - |
          4
          4
          1 2
          1 3
          2 1
          2 3
          13
          1 D
          3 D
          4 D
          5 D
          8 L
          9 L
          12 L
          15 L
          16 L
          18 L
          19 D
          20 D
          21 D
        - |
          3
          5
          1 2
          2 2
          3 2
          3 1
          2 1
          3
          1 D
          3 D
          4 D
        - |
          5
          7
          1 2
          1 3
          1 4
          1 5
          2 5
          3 5
          3 4
          3
          4 D
          6 D
          7 D
        - |
          4
          0
          4
          1 D
          3 L
          4 L
          9 L
        - |
          8
          0
          10
          3 D
          5 D
          6 D
          7 D
          10 D
          13 L
          14 L
          16 L
          18 L
          19 L
        - |
          100
          100
          1 2
          1 3
          1 4
          1 5
          1 6
          1 7
          1 8
          1 9
          1 10
          1 11
          1 12
          1 13
          1 14
          1 15
          1 16
          1 17
          1 18
          1 19
          1 20
          1 21
          1 22
          1 23
          1 24
          1 25
          1 26
          1 27
          1 28
          1 29
          1 30
          1 31
          1 32
          1 33
          1 34
          1 35
          1 36
          1 37
          1 38
          1 39
          1 40
          1 41
          1 42
          1 43
          1 44
          1 45
          1 46
          1 47
          1 48
          1 49
          1 50
          1 51
          1 52
          1 53
          1 54
          1 55
          1 56
          1 57
          1 58
          1 59
          1 60
          1 61
          1 62
          1 63
          1 64
          1 65
          1 66
          1 67
          1 68
          1 69
          1 70
          1 71
          1 72
          1 73
          1 74
          1 75
          1 76
          1 77
          1 78
          1 79
          1 80
          1 81
          1 82
          1 83
          1 84
          1 85
          1 86
          1 87
          1 88
          1 89
          1 90
          1 91
          1 92
          1 93
          1 94
          1 95
          1 96
          1 97
          1 98
          1 99
          1 100
          2 100
          100
          99 D
          198 D
          297 D
          396 D
          495 D
          594 D
          693 D
          792 D
          891 D
          990 D
          1089 D
          1188 D
          1287 D
          1386 D
          1485 D
          1584 D
          1683 D
          1782 D
          1881 D
          1980 D
          2079 D
          2178 D
          2277 D
          2376 D
          2475 D
          2574 D
          2673 D
          2772 D
          2871 D
          2970 D
          3069 D
          3168 D
          3267 D
          3366 D
          3465 D
          3564 D
          3663 D
          3762 D
          3861 D
          3960 D
          4059 D
          4158 D
          4257 D
          4356 D
          4455 D
          4554 D
          4653 D
          4752 D
          4851 D
          4950 D
          5049 D
          5148 D
          5247 D
          5346 D
          5445 D
          5544 D
          5643 D
          5742 D
          5841 D
          5940 D
          6039 D
          6138 D
          6237 D
          6336 D
          6435 D
          6534 D
          6633 D
          6732 D
          6831 D
          6930 D
          7029 D
          7128 D
          7227 D
          7326 D
          7425 D
          7524 D
          7623 D
          7722 D
          7821 D
          7920 D
          8019 D
          8118 D
          8217 D
          8316 D
          8415 D
          8514 D
          8613 D
          8712 D
          8811 D
          8910 D
          9009 D
          9108 D
          9207 D
          9306 D
          9405 D
          9504 D
          9603 D
          9702 D
          9801 D
          9900 D
        - |
          4
          4
          1 3
          2 3
          3 3
          3 2
          3
          2 D
          4 D
          5 D
        - |
          3
          0
          14
          1 D
          2 L
          3 L
          4 L
          5 L
          6 L
          7 L
          8 L
          9 L
          10 L
          11 L
          12 L
          13 L
          14 L
        - |
          4
          1
          1 3
          3
          2 D
          3 L
          10000 L
        - |
          3
          1
          1 2
          13
          1 D
          2 D
          3 D
          4 D
          5 D
          6 D
          7 D
          8 D
          9 D
          10 D
          11 D
          12 D
          13 D
        - |
          3
          5
          1 2
          1 3
          2 3
          2 2
          2 1
          4
          2 D
          3 D
          5 D
          9 L
        - |
          100
          3
          1 100
          100 100
          100 1
          6
          99 D
          198 D
          297 D
          302 D
          303 D
          304 D
        - |
          2
          0
          1
          5 L
        - |
          5
          0
          1
          9 L
        - |
          4
          0
          1
          2 D
        - |
          3
          0
          1
          1 L
        - |
          6
          0
          1
          1 D
        - |
          3
          0
          1
          2 D
        - |
          3
          0
          1
          3 D
        - |
          4
          0
          2
          2 D
          3 D
        - |
          7
          0
          2
          2 D
          5 L
        - |
          3
          1
          2 3
          1
          2 D
        - |
          100
          0
          1
          101 L
        - |
          3
          0
          3
          2 D
          4 D
          6 D
        - |
          9
          0
          3
          2 D
          5 L
          7 D
        - |
          4
          0
          3
          3 D
          5 D
          20 L
        - |
          6
          0
          3
          2 D
          12 L
          15 L
        - |
          3
          2
          1 3
          3 3
          2
          2 D
          8 L
        - |
          5
          0
          4
          1 D
          2 L
          3 D
          4 L
        - |
          7
          3
          3 4
          4 4
          6 4
          1
          3 D
        - |
          4
          0
          4
          1 D
          2 D
          3 L
          4 L
        - |
          2
          0
          5
          1 D
          2 D
          3 D
          4 D
          5 D
        - |
          5
          0
          5
          1 D
          2 L
          4 D
          5 D
          6 D
        - |
          6
          3
          1 3
          1 4
          1 5
          3
          5 D
          6 D
          7 D
        - |
          5
          3
          2 1
          3 1
          4 1
          3
          4 D
          5 D
          6 D
        - |
          5
          3
          1 2
          1 4
          2 3
          3
          3 D
          4 D
          5 D
        - |
          6
          3
          2 4
          1 5
          1 2
          3
          4 D
          5 D
          6 D
        - |
          4
          1
          2 3
          5
          1 D
          2 L
          4 D
          5 D
          6 D
        - |
          12
          0
          6
          3 D
          4 L
          5 D
          6 D
          7 D
          8 D
        - |
          4
          3
          1 3
          2 3
          2 2
          4
          2 D
          3 D
          4 D
          9 L
        - |
          5
          4
          1 2
          1 3
          1 4
          1 5
          3
          4 D
          5 D
          6 D
        - |
          4
          3
          2 4
          3 4
          4 3
          4
          3 D
          6 D
          7 D
          8 D
        - |
          4
          3
          1 3
          2 3
          2 2
          4
          2 D
          3 D
          4 D
          5 L
        - |
          4
          4
          2 3
          3 3
          3 2
          2 2
          3
          2 D
          4 D
          5 D
        - |
          3
          4
          1 2
          2 2
          3 2
          3 1
          3
          1 D
          3 D
          4 D
        - |
          6
          3
          1 4
          3 5
          3 3
          4
          4 D
          7 D
          9 D
          30 L
