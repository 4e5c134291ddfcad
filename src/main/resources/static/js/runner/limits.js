/** A run of a program is stopped when it exceeds one of these limits. */
export const LIMITS = {
  millis: 5_000,
  outputBytes: 2 ** 20,
  memoryBytes: 512 * 2 ** 20,
};

/** The service refuses a JSON string that is longer than this, so a longer game cannot be sent to its judge. */
export const MAX_GAME_LENGTH = 8_192;

/** In a game this long, a full stack or array is the likeliest cause of a crash. TestCase.java has the same limit. */
export const LONG_GAME_SECONDS = 200;
