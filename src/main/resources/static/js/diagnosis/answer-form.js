import { byId, onClick, onSubmit } from "../dom.js";
import { store } from "../state/store.js";

/**
 * Connects a form for what a program printed. The ids of its parts are the name plus `-form`, `-printed` and
 * `-crashed`.
 * @param {string} name
 * @param {(answer: number | null) => unknown} onAnswer receives null if the program crashed or printed nothing
 * @param {() => unknown} onNotANumber
 */
export function connectAnswerForm(name, onAnswer, onNotANumber) {
  const field = byId(`${name}-printed`, HTMLInputElement);
  onSubmit(`${name}-form`, () => {
    const printed = field.value.normalize("NFKC").trim();
    return /^-?\d+$/.test(printed) && Number.isSafeInteger(Number(printed))
      ? onAnswer(Number(printed))
      : onNotANumber();
  });
  onClick(`${name}-crashed`, () => onAnswer(null));
  return field;
}

/**
 * Remembers what has been typed as the answer to a question but not yet entered, so that a reload keeps it.
 * @param {string} question
 * @param {string | undefined} text
 */
export function keepTyped(question, text) {
  store.update({ typed: { ...store.state.typed, [question]: text } });
}
