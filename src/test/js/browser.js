// Stands in for the little of a browser that the page's modules use while they load or word a result. Import it first.

/** @param {string[]} languages */
export function prefer(languages) {
  Object.defineProperty(globalThis, "navigator", { value: { languages }, configurable: true });
}

prefer(["en"]);

globalThis.document = {
  createElement: () => ({
    textContent: "",
    setAttribute() {},
    append(text) {
      this.textContent += text;
    },
  }),
};
