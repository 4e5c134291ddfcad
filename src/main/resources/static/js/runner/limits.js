/** What one run of a program may take. */
export const LIMITS = {
  millis: 5_000,
  outputBytes: 2 ** 20,
  memoryBytes: 512 * 2 ** 20,
};

/** The service reads no longer string, so a longer game cannot be sent to its judge. */
export const MAX_GAME_LENGTH = 8_192;

/** From here on, a full stack or array is the likeliest cause of a crash. The diagnosis draws the same line. */
export const LONG_GAME_SECONDS = 200;
