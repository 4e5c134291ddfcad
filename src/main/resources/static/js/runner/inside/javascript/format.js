// This module runs inside QuickJS, and formats the arguments of `console.log`. Unlike Node.js, it never breaks a long
// value into several lines.

const MAX_DEPTH = 2;

/** @param {unknown[]} values */
export function format(...values) {
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(asText).join(" ");
  const filled = first.replace(/%[sdifoO]/g, (mark) => {
    if (rest.length === 0) return mark;
    const value = rest.shift();
    return mark === "%i" ? String(Math.trunc(Number(value))) : asText(value);
  });
  return [filled, ...rest.map(asText)].join(" ");
}

/**
 * @param {any} value
 * @param {number} [depth]
 * @returns {string}
 */
export function inspect(value, depth = 0) {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > MAX_DEPTH) return Array.isArray(value) ? "[Array]" : "[Object]";

  const inner = (/** @type {unknown} */ item) => inspect(item, depth + 1);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return list("[", Array.from(Object(value), inner), "]");
  if (value instanceof Set) return list(`Set(${value.size}) {`, [...value].map(inner), "}");
  if (value instanceof Map) {
    const entries = [...value].map(([key, item]) => `${inner(key)} => ${inner(item)}`);
    return list(`Map(${value.size}) {`, entries, "}");
  }
  const members = Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`);
  return list("{", members, "}");
}

/** @param {unknown} value */
function asText(value) {
  return typeof value === "string" ? value : inspect(value);
}

/**
 * @param {string} open
 * @param {string[]} items
 * @param {string} close
 */
function list(open, items, close) {
  return items.length === 0 ? open + close : `${open} ${items.join(", ")} ${close}`;
}
