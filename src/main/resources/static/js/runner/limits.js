/** What one run of a program may take. */
export const LIMITS = {
  millis: 5_000,
  outputBytes: 2 ** 20,
  memoryBytes: 512 * 2 ** 20,
};
