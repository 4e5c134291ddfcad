import { prefer } from "./browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";

for (const [preferred, stored, expected] of [
  [["ko-KR", "en"], null, "ko"],
  [["fr", "en", "ko"], null, "en"],
  [["kok"], null, "en"],
  [["en"], "ko", "ko"],
]) {
  test(`a browser that prefers ${preferred} and has stored ${stored} gets ${expected}`, async () => {
    prefer(preferred);
    globalThis.localStorage = { getItem: () => stored };

    // The module chooses as it loads, and another query loads it anew.
    const { language } = await import(`../../main/resources/static/js/words/language.js?${preferred}`);

    assert.equal(language(), expected);
  });
}
