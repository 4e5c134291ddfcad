// Strings reach the document only as text nodes and attribute values, so nothing typed is ever read as markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`The page has no ${type.name} with id ${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id, HTMLElement).addEventListener("click", () => action());
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", () => action());
  return element;
}

/**
 * Marks buttons as disabled without `disabled`, which would drop the focus of someone who steps by keyboard.
 * @param {string[]} ids
 * @param {boolean} idle
 */
export function markIdle(ids, idle) {
  for (const id of ids) byId(id, HTMLElement).setAttribute("aria-disabled", String(idle));
}

/**
 * @param {string} id
 * @param {unknown} shown
 */
export function showIf(id, shown) {
  byId(id, HTMLElement).hidden = !shown;
}

/**
 * Scrolls no further than it takes to bring an element into sight.
 *
 * @param {string} id
 */
export function reveal(id) {
  byId(id, HTMLElement).scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} id
 * @param {(event: SubmitEvent) => unknown} action
 */
export function onSubmit(id, action) {
  byId(id, HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    action(event);
  });
}

/**
 * Sets an element's text, but only if it has changed, because a screen reader would announce it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
