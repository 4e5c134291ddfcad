/** @import { Attempt, Diagnosis } from "../types.js" */

/**
 * What the runner takes and gives.
 *
 * @typedef {"python" | "c" | "cpp" | "javascript"} Language
 * @typedef {{ source: string, language: Language }} Program
 * @typedef {{ input: string, endTime: number }} TestCase
 *
 * @typedef {{ stage: "download", loaded: number, total: number }
 *   | { stage: "start" }
 *   | { stage: "compile" }
 *   | { stage: "suite" | "generated", done: number, total: number }
 *   | { stage: "search", done: number }} Progress
 *
 * @typedef {{ message: string, line?: number }} ProgramError In the language's own words. Lines count from 1.
 *
 * @typedef {object} BrowserLimit What keeps a browser from running a program that may well be right.
 * @property {"CALL_STACK" | "MISSING_MODULE" | "CPP_EXCEPTIONS" | "THREADS" | "RUNTIME_FAILED"} code
 * @property {string} [name] the module, header or function that is missing
 * @property {number} [line]
 *
 * @typedef {{ compileError?: ProgramError, limit?: BrowserLimit }} Compilation Empty if the program can be run.
 * @typedef {"EXITED" | "TIME_LIMIT" | "ENDLESS_OUTPUT" | "MEMORY_LIMIT"} Ending
 *
 * @typedef {object} Execution How one run of a program went.
 * @property {Ending} ending
 * @property {number} exitCode has a meaning only if the program exited by itself
 * @property {string} output standard output; of a long one, the start and the end
 * @property {string} errors standard error, likewise
 * @property {ProgramError} [error] the exception or trap that ended it
 * @property {ProgramError} [fault] its first undefined behaviour, after which it ran on
 * @property {BrowserLimit} [limit] if present, the run says nothing about the program
 *
 * @typedef {Execution & { input: string, answer: number | null }} Run
 *
 * @typedef {"WRONG_ANSWER" | "UNDEFINED_BEHAVIOR" | "CRASH" | "NO_NUMBER" | "TIME_LIMIT" | "MEMORY_LIMIT"
 *   | "ENDLESS_OUTPUT" | "EXTRA_OUTPUT"} Symptom
 * @typedef {Run & { endTime: number, symptoms: Symptom[] }} Failure The most telling symptom comes first.
 *
 * @typedef {"PASSED" | "WRONG_GAME" | "ONLY_EXTRA_OUTPUT" | "NOT_PLAYING" | "ANSWER_UNCLEAR" | "NEEDS_CRLF"
 *   | "COMPILE_ERROR" | "BROWSER_LIMIT"} VerdictKind
 *
 * @typedef {object} Verdict
 * @property {VerdictKind} kind
 * @property {number} games how many were run and count
 * @property {number} unchecked how many a limit of the browser spoiled
 * @property {Attempt[]} attempts what the diagnosis was told
 * @property {Failure} [failure] the smallest failing game
 * @property {Diagnosis} [diagnosis] only of a WRONG_GAME
 * @property {ProgramError} [compileError]
 * @property {BrowserLimit} [limit]
 *
 * @typedef {object} Runtime One language, inside the sandbox.
 * @property {(source: string, language: Language) => Promise<Compilation>} compile
 * @property {(input: string, timeLimit: number) => Promise<Execution>} run the program that was compiled last
 *
 * @typedef {object} Files What the sandbox was given to load.
 * @property {(name: string) => Promise<string>} text
 * @property {(name: string) => Promise<Uint8Array>} bytes
 * @property {(name: string) => Promise<any>} module
 * @property {(name: string) => string} address where `fetch` finds it
 */

export {};
