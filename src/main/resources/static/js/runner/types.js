/** @import { Diagnosis } from "../types.js" */

/**
 * The runner takes and gives these types. Those that the service sends are described in its package `solver.judge`.
 *
 * @typedef {"python" | "c" | "cpp" | "javascript"} Language
 * @typedef {{ source: string, language: Language }} Program
 *
 * @typedef {{ stage: "download", loaded: number, total: number }
 *   | { stage: "start" }
 *   | { stage: "compile" }
 *   | { stage: "cases", done: number, total: number }
 *   | { stage: "search", done: number }} Progress
 *
 * @typedef {{ message: string, line?: number }} ProgramError The message is the language's own. Lines count from 1.
 *
 * @typedef {"MISSING_FEATURE" | "NO_EXCEPTIONS" | "NO_THREADS" | "RUNTIME_FAILED"} BrowserLimit
 * @typedef {"EXITED" | "OUT_OF_TIME" | "OUT_OF_MEMORY" | "TOO_MUCH_OUTPUT" | "OUT_OF_STACK" | BrowserLimit} Ending
 * @typedef {{ error?: ProgramError, limit?: BrowserLimit }} Compilation It is empty if the program can be run.
 *
 * @typedef {object} RunOptions
 * @property {string} input
 * @property {boolean} withFile whether any file that the program expects beside it holds the input too
 * @property {number} timeLimit in milliseconds
 *
 * @typedef {object} Execution An execution records how one run of a program went.
 * @property {Ending} ending
 * @property {number} exitCode
 * @property {string} output standard output, or its start and its end if it is long
 * @property {string} errors standard error, shortened in the same way
 * @property {ProgramError} [error] the exception, trap or limit that ended the run
 * @property {ProgramError} [fault] the first undefined behaviour, after which the program ran on
 * @property {boolean} [answerIsInAFile] whether the program wrote a file that holds just a number
 *
 * @typedef {RunOptions & { purpose: string, game: string }} PlannedRun
 * @typedef {{ onlyGame: string, lastFailure: string, memoryMib: number, runs: object[] }} JudgeRequest
 * @typedef {{ report?: Report, casesRun: number, trials: PlannedRun[], stopsAllowed: number }} JudgeResponse
 *
 * @typedef {object} Report
 * @property {string} kind
 * @property {string[]} headline
 * @property {{ code: string, run: number, sentences: string[] }[]} symptoms
 * @property {{ run: number, heading: string, printed: number | null, symptoms: string[], answers: string[] }} [example]
 * @property {Diagnosis} diagnosis
 * @property {string[]} advice
 * @property {string[]} notes
 *
 * @typedef {object} Outcome An outcome adds to a report what only the browser knows.
 * @property {Report} report
 * @property {JudgeRequest} [request] the request that the report answers; none if the program does not compile
 * @property {Execution} [example] the run that the report shows
 * @property {ProgramError} [error] the message to mark in the code
 *
 * @typedef {object} Runtime A runtime compiles and runs one language inside the sandbox.
 * @property {(source: string, language: Language) => Promise<Compilation>} compile
 * @property {(options: RunOptions) => Promise<Execution>} run runs the program that was compiled last
 *
 * @typedef {object} Files The sandbox loads the files that it was given through these functions.
 * @property {(folder: string) => string[]} list returns the names of the files in a folder, without the folder
 * @property {(name: string) => Promise<string>} text
 * @property {(name: string) => Promise<Uint8Array>} bytes
 * @property {(name: string) => Promise<any>} module
 * @property {(name: string) => string} address returns where `fetch` finds the file
 */

export {};
