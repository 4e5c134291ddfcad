/** @import { Program } from "../runner/types.js" */
/** @import { ProgramField } from "./program-field.js" */
import { ApiError, asApiError } from "../api.js";
import { copyToClipboard } from "../clipboard.js";
import { byId, onClick, reveal, setText } from "../dom.js";
import { LANGUAGES } from "../runner/languages.js";
import { availableRuntimes } from "../runner/runtimes.js";
import { languageChanged, words } from "../words/language.js";
import { checkLine } from "./check-line.js";

/** Says whether the page can run the code in the field. If it cannot, the section on the checker is opened. */
export class LanguageSupport {
  #field;
  /**
   * @type {Awaited<ReturnType<typeof availableRuntimes>> | undefined} The runtimes are undefined until the service has
   *   listed them.
   */
  #runtimes;
  /** Says whether Check or Run has been pressed since the code changed. Only then is empty or unknown code reported. */
  #wasAsked = false;

  /** @param {ProgramField} field */
  constructor(field) {
    this.#field = field;
    field.changed.listen(() => {
      this.#wasAsked = false;
      this.#draw();
    });
    languageChanged.listen(() => this.#draw());
    onClick("copy-check-line", copyCheckLine);
    void this.#learnRuntimes();
  }

  /** @returns {Promise<Program | undefined>} nothing if the code cannot be run here, in which case the page says why */
  async runnableProgram() {
    this.#wasAsked = true;
    await this.#learnRuntimes();
    const language = LANGUAGES.find((it) => it === this.#field.language);
    if (language && !this.#obstacle()) return { source: this.#field.text, language };
    if (this.#field.isEmpty) this.#field.focus();
    else if (!this.#field.language) byId("program-language", HTMLElement).focus();
    reveal("program-support");
    return undefined;
  }

  async #learnRuntimes() {
    this.#draw();
    const runtimes = this.#runtimes ?? (await availableRuntimes().catch(asApiError));
    if (!(runtimes instanceof ApiError)) this.#runtimes = runtimes;
    this.#draw();
  }

  #draw() {
    const obstacle = this.#obstacle();
    setText("program-support", obstacle ?? this.#offer());
    byId("program-support", HTMLElement).classList.toggle("problem", obstacle !== undefined);
    setText("check-line", checkLine(this.#field, new URL(".", location.href).href));
    setText("check-line-copied", "");
    if (this.#needsOtherWay()) offerOtherWays();
  }

  #obstacle() {
    const { text, language, isTooLong } = this.#field;
    if (isTooLong) return words().codeTooLong;
    if (text.trim() === "") return this.#wasAsked ? words().noCode : undefined;
    if (!language) return this.#wasAsked ? words().languageUnknown : undefined;
    if (language === "java") return words().cannotRunJava;
    if (language === "other") return words().cannotRunOther;
    return this.#lacking.includes(language) ? words().serverLacks(this.#lackingNames) : undefined;
  }

  #offer() {
    const language = LANGUAGES.find((it) => it === this.#field.language);
    const runtime = language && this.#runtimes?.[language];
    if (runtime)
      return `${words().staysInBrowser} ${words().firstDownload(words().languageNames[language], runtime.bytes)}`;
    return this.#lacking.length > 0 ? words().serverLacks(this.#lackingNames) : words().staysInBrowser;
  }

  #needsOtherWay() {
    const { language } = this.#field;
    const runnable = LANGUAGES.filter((it) => !this.#lacking.includes(it));
    return language ? !runnable.some((it) => it === language) : runnable.length === 0;
  }

  get #lacking() {
    return LANGUAGES.filter((language) => this.#runtimes && !this.#runtimes[language]);
  }

  get #lackingNames() {
    return this.#lacking.map((language) => words().languageNames[language]).join(", ");
  }
}

async function copyCheckLine() {
  const line = byId("check-line", HTMLElement);
  const copied = await copyToClipboard(line.textContent);
  setText("check-line-copied", copied ? words().copied : words().copyByHand);
  if (!copied) getSelection()?.selectAllChildren(line);
}

export function offerOtherWays() {
  byId("other-ways", HTMLDetailsElement).open = true;
}
