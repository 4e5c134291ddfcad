// This is the first code to run in the sandbox. Nothing can be fetched in here, so the page hands over every file. This
// module stands in for the network: it links the modules to each other, and answers the runtimes' calls of `fetch`.

/** @import { Files, Runtime } from "../types.js" */

const ROOT = "https://sandbox.invalid/";
const IMPORT = /(\bfrom\s*|\bimport\()"([^"]+)"/g;

self.onmessage = async ({ data: { main, files: contents }, ports: [page] }) => {
  self.onmessage = null;
  const files = serve(contents);
  /** @type {Runtime} */
  let runtime;

  /** @param {() => Promise<unknown>} work */
  async function reply(work) {
    try {
      page.postMessage({ result: await work() });
    } catch (error) {
      page.postMessage({ failure: String(error) });
    }
  }

  await reply(async () => {
    runtime = await (await files.module(main)).start(files);
  });
  page.onmessage = ({ data: { method, args } }) => reply(() => Reflect.get(runtime, method).apply(runtime, args));
};

/**
 * @param {Map<string, ArrayBuffer>} contents
 * @returns {Files}
 */
function serve(contents) {
  /** @type {Map<string, Promise<string>>} */
  const linked = new Map();

  /** @param {string} name */
  function bytesOf(name) {
    const content = contents.get(name);
    if (!content) throw new TypeError(`The sandbox has no ${name}.`);
    return new Uint8Array(content);
  }

  const textOf = (/** @type {string} */ name) => new TextDecoder().decode(bytesOf(name));

  /**
   * @param {string} specifier
   * @param {string} importer
   */
  function resolve(specifier, importer) {
    if (!specifier.startsWith(".")) return `${specifier}/dist/index.mjs`;
    return new URL(specifier, ROOT + importer).href.slice(ROOT.length);
  }

  /**
   * @param {string} name
   * @returns {Promise<string>} the address of a copy of the module, whose imports name such copies too
   */
  function addressOfLinked(name) {
    const address = linked.get(name) ?? link(name);
    linked.set(name, address);
    return address;
  }

  /** @param {string} name */
  async function link(name) {
    const text = textOf(name);
    /** @type {Map<string, string>} */
    const addresses = new Map();
    for (const [, , specifier] of text.matchAll(IMPORT)) {
      const imported = resolve(specifier, name);
      if (contents.has(imported)) addresses.set(specifier, await addressOfLinked(imported));
    }
    const copy = text
      .replace(IMPORT, (all, keyword, path) => (addresses.has(path) ? `${keyword}"${addresses.get(path)}"` : all))
      .replaceAll("import.meta.url", JSON.stringify(ROOT + name));
    // The address is a data: one, because Firefox imports no blob: address in a worker without an origin.
    return `data:text/javascript;base64,${toBase64(`${copy}\n//# sourceURL=${name}`)}`;
  }

  self.fetch = async (address) => {
    const name = String(address).replace(ROOT, "");
    return new Response(bytesOf(name), {
      headers: name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {},
    });
  };
  return {
    list: (folder) =>
      [...contents.keys()].filter((name) => name.startsWith(folder)).map((name) => name.slice(folder.length)),
    text: async (name) => textOf(name),
    bytes: async (name) => bytesOf(name),
    module: async (name) => import(await addressOfLinked(name)),
    address: (name) => ROOT + name,
  };
}

/** @param {string} text */
function toBase64(text) {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));
}
