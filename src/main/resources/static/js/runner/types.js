/** @import { Diagnosis } from "../types.js" */

/**
 * What the runner takes and gives. The records in the service's package `judge` describe what comes from there.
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
 * @typedef {{ message: string, line?: number }} ProgramError In the language's own words. Lines count from 1.
 *
 * @typedef {"MISSING_FEATURE" | "NO_EXCEPTIONS" | "NO_THREADS" | "RUNTIME_FAILED"} BrowserLimit
 * @typedef {"EXITED" | "OUT_OF_TIME" | "OUT_OF_MEMORY" | "TOO_MUCH_OUTPUT" | "OUT_OF_STACK" | BrowserLimit} Ending
 * @typedef {{ error?: ProgramError, limit?: BrowserLimit }} Compilation Empty if the program can be run.
 *
 * @typedef {object} RunOptions
 * @property {string} input
 * @property {boolean} withFile whether any file that the program expects beside it holds the input too
 * @property {number} timeLimit in milliseconds
 *
 * @typedef {object} Execution How one run of a program went.
 * @property {Ending} ending
 * @property {number} exitCode
 * @property {string} output standard output; of a long one, the start and the end
 * @property {string} errors standard error, likewise
 * @property {ProgramError} [error] the exception, trap or limit that ended it
 * @property {ProgramError} [fault] its first undefined behaviour, after which it ran on
 * @property {boolean} [answerIsInAFile] whether it wrote a file that holds just a number
 *
 * @typedef {RunOptions & { purpose: string, game: string }} Trial
 * @typedef {{ onlyGame: string, lastFailure: string, memoryMib: number, runs: object[] }} JudgeRequest
 * @typedef {{ report?: Report, casesRun: number, trials: Trial[], stopsAllowed: number }} Ruling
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
 * @typedef {object} Outcome A report, with what only the browser knows.
 * @property {Report} report
 * @property {JudgeRequest} [request] to which it is the reply; none if the program does not compile
 * @property {Execution} [example] the run that it shows
 * @property {ProgramError} [error] the message to mark in the code
 *
 * @typedef {object} Runtime One language, inside the sandbox.
 * @property {(source: string, language: Language) => Promise<Compilation>} compile
 * @property {(options: RunOptions) => Promise<Execution>} run the program that was compiled last
 *
 * @typedef {object} Files What the sandbox was given to load.
 * @property {(name: string) => Promise<string>} text
 * @property {(name: string) => Promise<Uint8Array>} bytes
 * @property {(name: string) => Promise<any>} module
 * @property {(name: string) => string} address where `fetch` finds it
 */

export {};
