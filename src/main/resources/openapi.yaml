openapi: 3.0.3
info:
  title: Snake Simulator
  version: "1"
  description: |
    Says when and how a game of Snake ends, draws it, and tells a solver why their program is wrong.

    **The rules.** A square board has walls all round; rows and columns count from 1, at the top left. A snake of
    length 1 starts on (1,1), heading east. In each second:

    1. The head moves one cell.
    2. If that cell is off the board or part of the snake, the game ends in this second. The tail has not moved yet.
    3. If the cell holds an apple, the apple is gone and the tail stays. If not, the tail leaves its cell.
    4. If a turn is set for this second, the heading turns 90 degrees.

    **Bodies** may be up to 16 MiB. `application/json` is read as JSON. With `text/plain`, `application/octet-stream`,
    the form type of `curl -d` or no type, a body that starts with `{` is JSON and any other is the contest's text.

    **Errors** are always `application/problem+json`. Messages are English, or Korean if `Accept-Language` asks.

    **Stability.** Paths, parameters, members, problem types and codes stay. New members, codes and mistake ids may
    appear. The wording of messages, the test suite and seeded output may change between releases.
servers:
  - url: http://localhost:8080
tags:
  - name: Simulations
    description: Play games.
  - name: Solutions
    description: Test a program that solves the problem.
  - name: Pictures
    description: Draw a game.

paths:
  /api/v1/simulations:
    post:
      tags: [Simulations]
      operationId: simulate
      summary: Play a game
      description: |
        The cost follows the size of the request, not of the board or the game. The reply is JSON unless `Accept`
        prefers `text/plain`.
      parameters:
        - name: trace
          in: query
          description: |
            Adds a step for each second. A trace may hold 5,000,000 cells: one for each step, plus each body cell.
            Every contest game fits.
          schema: { type: boolean, default: false }
        - name: from
          in: query
          description: The trace's first second; 0 if absent. Past the end, the trace is empty. Needs `trace=true`.
          schema: { type: integer, format: int64, minimum: 0 }
        - name: to
          in: query
          description: The trace's last second, not below `from`; the end if absent or past it. Needs `trace=true`.
          schema: { type: integer, format: int64, minimum: 0 }
        - name: body
          in: query
          description: "`false` leaves the snake's body out of the steps. Needs `trace=true`."
          schema: { type: boolean }
        - name: include
          in: query
          description: "`game` adds the game as it was read. `meals` adds `meals` and `eatenApples`. For JSON replies."
          style: form
          explode: false
          schema:
            type: array
            items: { type: string, enum: [game, meals] }
        - $ref: "#/components/parameters/strict"
        - $ref: "#/components/parameters/inputFormat"
      requestBody:
        $ref: "#/components/requestBodies/Game"
      responses:
        "200":
          description: |
            How the game ended. As text: the end time alone or, with `trace=true`, a line for each second,
            `time row col heading length event`.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Simulation" }
              example: { endTime: 9, cause: WALL, collision: { row: 7, col: 4 }, length: 2, applesEaten: 1 }
            text/plain:
              schema: { type: string }
              example: "9\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/ReplyTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /api/v1/simulations/batch:
    post:
      tags: [Simulations]
      operationId: simulateBatch
      summary: Play up to 10,000 games
      description: |
        An invalid game gets its own error and spoils no other. Broken JSON, or a count in a text that does not match
        its lines, fails the whole call.
      parameters:
        - $ref: "#/components/parameters/strict"
        - $ref: "#/components/parameters/inputFormat"
      requestBody:
        required: true
        description: The games.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Batch" }
            example:
              games:
                - { boardSize: 6, turns: [{ time: 3, direction: RIGHT }] }
                - { boardSize: 6, apples: [{ row: 7, col: 1 }] }
          text/plain:
            schema:
              type: string
              description: Games in the contest's text, one after another, each perhaps under a title line.
            example: "# first\n6\n0\n1\n3 D\n\n# second\n10\n1\n1 2\n1\n8 D\n"
      responses:
        "200":
          description: An entry for each game, in order. As text, a line for each with its end time or `error:` and why.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/BatchResults" }
            text/plain:
              schema: { type: string }
              example: "9\n18\n"
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /api/v1/test-cases:
    get:
      tags: [Solutions]
      operationId: listTestCases
      summary: Get inputs with their answers
      description: |
        The standard suite has at most 60 cases, smallest first, all within the contest's limits. Run a solution on
        each and send what it printed to `/api/v1/diagnoses`.
      parameters:
        - name: random
          in: query
          description: How many generated cases to add after the standard ones.
          schema: { type: integer, format: int32, minimum: 0, maximum: 1000, default: 0 }
        - name: seed
          in: query
          description: Fixes the generated cases.
          schema: { type: integer, format: int64, default: 0 }
        - name: standard
          in: query
          description: "`false` leaves the standard suite out."
          schema: { type: boolean, default: true }
        - name: format
          in: query
          description: "`zip` gives files named `0001-name.in` and `0001-name.out`."
          schema: { type: string, enum: [json, zip], default: json }
      responses:
        "200":
          description: The cases, in the type that `format` names.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TestCases" }
            application/zip:
              schema: { type: string, format: binary }
        "400": { $ref: "#/components/responses/BadRequest" }
        "503": { $ref: "#/components/responses/Busy" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /api/v1/diagnoses:
    post:
      tags: [Solutions]
      operationId: diagnose
      summary: Say why a solution's answers are wrong
      description: |
        Compares the answers with the right ones, and with what each known mistake, or pair of mistakes, would print.
        A fault in an input has the pointer `/attempts/N/input` and a line within that input.
      requestBody:
        required: true
        description: What the solution printed.
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Attempts" }
            example:
              attempts:
                - { input: "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n", answer: 5 }
                - { input: "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n", answer: 9 }
      responses:
        "200":
          description: The diagnosis.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Diagnosis" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        default: { $ref: "#/components/responses/OtherProblem" }

  /api/v1/pictures:
    post:
      tags: [Pictures]
      operationId: drawPicture
      summary: Draw a game as a GIF or an SVG
      description: Boards of up to 100 cells a side, and up to 1,000 frames. Ask for a longer game in parts.
      parameters:
        - name: format
          in: query
          description: An animation, or a still of one second.
          schema: { type: string, enum: [gif, svg], default: gif }
        - name: from
          in: query
          description: The GIF's first second, at most the end time; 0 if absent.
          schema: { type: integer, format: int64, minimum: 0 }
        - name: to
          in: query
          description: The GIF's last second, not below `from`; the end if absent or past it.
          schema: { type: integer, format: int64, minimum: 0 }
        - name: fps
          in: query
          description: The GIF's frames a second; 4 if absent.
          schema: { type: integer, format: int32, minimum: 1, maximum: 50 }
        - name: at
          in: query
          description: The SVG's second, at most the end time; the last if absent. Needs `format=svg`.
          schema: { type: integer, format: int64, minimum: 0 }
        - $ref: "#/components/parameters/strict"
        - $ref: "#/components/parameters/inputFormat"
      requestBody:
        $ref: "#/components/requestBodies/Game"
      responses:
        "200":
          description: The picture, in the type that `format` names.
          content:
            image/gif:
              schema: { type: string, format: binary }
            image/svg+xml:
              schema: { type: string, format: binary }
        "400": { $ref: "#/components/responses/BadRequest" }
        "413": { $ref: "#/components/responses/BodyTooLarge" }
        "422": { $ref: "#/components/responses/ReplyTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
        default: { $ref: "#/components/responses/OtherProblem" }

components:
  parameters:
    strict:
      name: strict
      in: query
      description: |
        Refuses a game outside the contest's limits: a board of 2 to 100, up to 100 apples, 1 to 100 turns, times up to
        10,000, the default start and growth and, in text, the directions `L` and `D` alone.
      schema: { type: boolean, default: false }
    inputFormat:
      name: inputFormat
      in: query
      description: |
        The problem whose text the body is in. That of 10875 is H (1 to 10^8), a count (0 to 1,000), then lines
        `seconds direction`, with seconds (1 to 2·10^8) since the previous turn and directions `L` or `R`. It is the game
        with `boardSize` 2H+1, `start` (H+1, H+1) and `growth` `ALWAYS`. `10875` goes with neither JSON nor `strict`.
      schema: { type: string, enum: ["3190", "10875"], default: "3190" }

  requestBodies:
    Game:
      required: true
      description: One game.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Game" }
          examples:
            sample:
              summary: Into the wall at second 9
              value:
                boardSize: 6
                apples: [{ row: 3, col: 4 }, { row: 2, col: 5 }, { row: 5, col: 3 }]
                turns:
                  - { time: 3, direction: RIGHT }
                  - { time: 15, direction: LEFT }
                  - { time: 17, direction: RIGHT }
            tail:
              summary: Into its own tail at second 4
              value:
                boardSize: 2
                apples: [{ row: 1, col: 2 }, { row: 2, col: 2 }, { row: 2, col: 1 }]
                turns:
                  - { time: 1, direction: RIGHT }
                  - { time: 2, direction: RIGHT }
                  - { time: 3, direction: RIGHT }
        text/plain:
          schema:
            type: string
            description: |
              The contest's text: the board size; the number of apples, then `row col` for each; the number of turns,
              then `time direction` for each. Any line ends, blank lines, tabs, commas, lower case, one long line, UTF-8
              or UTF-16 with a byte-order mark, and title lines on top that start with a letter or `#` are all read.
          examples:
            sample:
              summary: Into the wall at second 9
              value: "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n"

  responses:
    BadRequest:
      description: |
        `/problems/unreadable-body`: the body's structure is broken. `/problems/invalid-game`: it breaks a rule or a
        limit. `/problems/invalid-parameter`: a query parameter is wrong or unknown.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example:
            type: /problems/invalid-game
            title: Invalid game
            status: 400
            detail: "Apple 2, line 4: row 7 is not between 1 and 6."
            errors:
              - { code: OUT_OF_RANGE, pointer: /apples/1/row, line: 4, detail: row 7 is not between 1 and 6 }
    BodyTooLarge:
      description: "`/problems/body-too-large`: the body is larger than 16 MiB."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    ReplyTooLarge:
      description: "`/problems/reply-too-large`: the game is fine, but too much was asked. The detail says what to ask."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    Busy:
      description: "`/problems/busy`: the service is at capacity for large requests. The call is safe to repeat."
      headers:
        Retry-After:
          description: Seconds to wait.
          schema: { type: integer, format: int32 }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
    OtherProblem:
      description: "`about:blank`: such as 406 for an `Accept` that cannot be met, 408 for a slow body, or 415."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }

  schemas:
    Game:
      type: object
      description: |
        A game. An unknown or repeated member, a fraction and a null element are errors; `6.0` and `"6"` are read as 6.
        A null optional member counts as absent.
      additionalProperties: false
      required: [boardSize]
      properties:
        boardSize:
          type: integer
          format: int32
          minimum: 2
          maximum: 1000000000
          description: The number of rows, and of columns.
        apples:
          type: array
          maxItems: 100000
          description: On the board, distinct, and none on the start cell.
          items: { $ref: "#/components/schemas/Cell" }
        turns:
          type: array
          maxItems: 100000
          description: In strictly increasing order of time. Those set for after the end are ignored.
          items: { $ref: "#/components/schemas/Turn" }
        start: { $ref: "#/components/schemas/Cell" }
        growth: { $ref: "#/components/schemas/Growth" }
    Cell:
      type: object
      description: A cell on the board. As a game's `start`, it is where the snake begins; (1,1) if absent.
      additionalProperties: false
      required: [row, col]
      properties:
        row:
          { type: integer, format: int32, minimum: 1, maximum: 1000000000, description: From 1 at the top to `boardSize`. }
        col:
          { type: integer, format: int32, minimum: 1, maximum: 1000000000, description: From 1 at the left to `boardSize`. }
    Collision:
      type: object
      description: The cell that the head tried to enter. In a wall, its row or column is 0 or `boardSize` + 1.
      required: [row, col]
      properties:
        row: { type: integer, format: int32, minimum: 0, maximum: 1000000001, description: The row. }
        col: { type: integer, format: int32, minimum: 0, maximum: 1000000001, description: The column. }
    Turn:
      type: object
      description: A quarter turn.
      additionalProperties: false
      required: [time, direction]
      properties:
        time:
          type: integer
          format: int64
          minimum: 1
          maximum: 1000000000000000
          description: The second after whose move the snake turns, counted from the start of the game.
        direction: { $ref: "#/components/schemas/Direction" }
    Direction:
      type: string
      enum: [LEFT, RIGHT]
      description: |
        The side of a turn, as the snake sees it. Requests may also write `L` for left, and `R` or `D` for right, in any
        letter case.
    Growth:
      type: string
      enum: [APPLES, ALWAYS]
      description: When the tail stays where it is. `APPLES`, the default, is on eating; `ALWAYS` is in every second.

    Simulation:
      type: object
      description: When and how a game ended.
      required: [endTime, cause, collision, length, applesEaten]
      properties:
        endTime: { type: integer, format: int64, minimum: 1, description: The second of the crash. It is below 2^53. }
        cause: { type: string, enum: [WALL, BODY], description: What the head ran into. }
        collision: { $ref: "#/components/schemas/Collision" }
        length: { type: integer, format: int64, minimum: 1, description: The snake's length before its last move. }
        applesEaten: { type: integer, format: int32, minimum: 0, maximum: 100000, description: How many apples it ate. }
        game: { $ref: "#/components/schemas/Game" }
        meals:
          type: array
          description: With `include=meals`, the seconds in which apples were eaten, ascending.
          items: { type: integer, format: int64 }
        eatenApples:
          type: array
          description: With `include=meals`, the apple of each meal.
          items: { $ref: "#/components/schemas/Cell" }
        trace:
          type: array
          description: With `trace=true`, a step for each second asked for.
          items: { $ref: "#/components/schemas/Step" }
    Step:
      type: object
      description: |
        The snake at the end of one second. A step that ends with a turn has `turn`. In the `CRASH` step the snake stands
        where it stood the second before, and `collision` is given.
      required: [time, event, head, heading, length]
      properties:
        time: { type: integer, format: int64, minimum: 0, description: The second. }
        event:
          type: string
          enum: [START, MOVE, EAT, CRASH]
          description: What happened. `START` is second 0 and `CRASH` the last.
        head: { $ref: "#/components/schemas/Cell" }
        heading:
          type: string
          enum: [NORTH, EAST, SOUTH, WEST]
          description: The way the head moved, or tried to move, in this second.
        length: { type: integer, format: int64, minimum: 1, description: The snake's length. }
        turn: { $ref: "#/components/schemas/Direction" }
        collision: { $ref: "#/components/schemas/Collision" }
        body:
          type: array
          description: From head to tail. Absent with `body=false`.
          items: { $ref: "#/components/schemas/Cell" }

    Batch:
      type: object
      description: Several games.
      additionalProperties: false
      required: [games]
      properties:
        games:
          type: array
          minItems: 1
          maxItems: 10000
          description: The games to play.
          items: { $ref: "#/components/schemas/Game" }
    BatchResults:
      type: object
      description: What became of a batch.
      required: [results]
      properties:
        results:
          type: array
          description: An entry for each game, in the order sent.
          items: { $ref: "#/components/schemas/BatchEntry" }
    BatchEntry:
      type: object
      description: Has either `result` or `error`.
      properties:
        result: { $ref: "#/components/schemas/Simulation" }
        error: { $ref: "#/components/schemas/Problem" }

    TestCases:
      type: object
      description: A test suite.
      required: [cases]
      properties:
        cases:
          type: array
          description: The standard cases, then the generated ones.
          items: { $ref: "#/components/schemas/TestCase" }
    TestCase:
      type: object
      description: An input with its answer.
      required: [name, purpose, input, endTime]
      properties:
        name: { type: string, description: A short name that is safe in a file name. }
        purpose: { type: string, description: What the case tests. }
        input: { type: string, description: The game in the contest's exact text. }
        endTime: { type: integer, format: int64, description: The right answer. }
    Attempts:
      type: object
      description: A solution's answers.
      additionalProperties: false
      required: [attempts]
      properties:
        attempts:
          type: array
          minItems: 1
          maxItems: 1100
          description: The inputs that the solution was run on.
          items: { $ref: "#/components/schemas/Attempt" }
    Attempt:
      type: object
      description: One run of a solution.
      additionalProperties: false
      required: [input, answer]
      properties:
        input: { type: string, maxLength: 8192, description: A game in the contest's text and within its limits. }
        answer:
          type: integer
          format: int64
          nullable: true
          description: What the solution printed; null if it crashed or printed no number.
        name: { type: string, description: Ignored. }
        purpose: { type: string, description: Ignored. }
        endTime: { type: integer, format: int64, description: Ignored. }
    Diagnosis:
      type: object
      description: What the answers show.
      required: [allPassed, passed, failed, crashed, conclusive, explanations, next]
      properties:
        allPassed: { type: boolean, description: Whether every answer was right. }
        passed: { type: integer, format: int32, description: How many answers were right. }
        failed: { type: integer, format: int32, description: "How many were not, the crashes included." }
        crashed: { type: integer, format: int32, description: How many answers were null. }
        conclusive:
          type: boolean
          description: |
            True only if the attempts cover the standard suite, and not if crashes that nothing explains are the only
            failures. Many mistakes fit a few answers by chance, so when it is false every text says "consistent with".
        counterexample: { $ref: "#/components/schemas/Counterexample" }
        explanations:
          type: array
          description: |
            The known mistakes, or pairs where no single one fits, that give every number sent and account for a
            failure. Empty if none does.
          items: { $ref: "#/components/schemas/Explanation" }
        conditions:
          type: array
          description: When the solution fails, whatever its bug. Absent until the attempts support one.
          items:
            type: object
            description: A kind of game that the solution fails.
            required: [text, tried, failed]
            properties:
              text: { type: string, description: "A whole sentence, with the counts." }
              tried: { type: integer, format: int32, description: In how many games the condition holds. }
              failed: { type: integer, format: int32, description: How many of those failed. }
              firstSecond: { type: integer, format: int64, description: Where it first holds in the counterexample. }
        next:
          type: array
          description: Inputs worth running next, the most useful first.
          items: { type: string }
        searchCutShort:
          type: boolean
          description: Present, and true, only if the fixed allowance of work ran out, so that more explanations may fit.
    Counterexample:
      type: object
      description: The failed attempt with the shortest text, a wrong number before a crash. Absent if all passed.
      required: [input, endTime, answer]
      properties:
        input: { type: string, description: The input as it was sent. }
        endTime: { type: integer, format: int64, description: The right answer. }
        answer: { type: integer, format: int64, nullable: true, description: The solution's answer; null for a crash. }
    Explanation:
      type: object
      description: One way to account for the answers.
      required: [mistakes]
      properties:
        mistakes:
          type: array
          minItems: 1
          maxItems: 2
          description: A mistake, or two together.
          items: { $ref: "#/components/schemas/Mistake" }
        heading: { type: string, description: The sentence to show above the mistakes. }
        steps:
          type: array
          description: The mistaken game from `firstWrongSecond` on, for at most 30 seconds.
          items: { type: object, description: The snake at the end of one second. }
        firstWrongSecond:
          type: integer
          format: int64
          minimum: 0
          description: |
            The first second of the counterexample at which the mistaken game's head, length or being alive differs from
            the right one's. Absent if only the printed number differs.
    Mistake:
      type: object
      description: A rule that solutions are known to get wrong.
      required: [id, title, advice]
      properties:
        id: { type: string, example: START_CELL_UNMARKED, description: A stable name. More may be added. }
        title: { type: string, description: What is wrong. }
        advice: { type: string, description: How to fix it. }

    Problem:
      type: object
      description: An error, as RFC 9457 defines it.
      required: [type, title, status, detail, errors]
      properties:
        type: { type: string, description: "A stable name for the kind of error, or `about:blank`." }
        title: { type: string, description: "The kind of error in English, stable too." }
        status: { type: integer, format: int32, description: The HTTP status. }
        detail: { type: string, description: The first fault and its place. }
        errors:
          type: array
          minItems: 1
          maxItems: 100
          description: The faults found. The list stops at 100.
          items: { $ref: "#/components/schemas/Fault" }
    Fault:
      type: object
      description: One thing that is wrong and its place.
      required: [code, detail]
      properties:
        code: { type: string, example: OUT_OF_RANGE, description: A stable name. More may be added. }
        pointer:
          type: string
          description: A JSON Pointer from the request's root; for text, into the same game as JSON.
        parameter: { type: string, description: The query parameter at fault. }
        line: { type: integer, format: int32, minimum: 1, description: The line of the body. }
        detail: { type: string, description: What is wrong there. }
