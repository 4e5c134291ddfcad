// The sandbox's first code. Nothing can be fetched in here, so the page hands over every file, and this module stands
// in for the network: it links the modules to each other, and answers the runtimes' own calls of `fetch`.

/** @import { Files, Runtime } from "../types.js" */

const ROOT = "https://sandbox.invalid/";
const IMPORT = /(\bfrom\s*|\bimport\()"([^"]+)"/g;

self.onmessage = async ({ data: { main, files: blobs }, ports: [page] }) => {
  self.onmessage = null;
  const files = serve(blobs);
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
 * @param {Map<string, Blob>} blobs
 * @returns {Files}
 */
function serve(blobs) {
  /** @type {Map<string, Promise<string>>} */
  const linked = new Map();

  /** @param {string} name */
  function blobOf(name) {
    const blob = blobs.get(name);
    if (!blob) throw new TypeError(`The sandbox has no ${name}.`);
    return blob;
  }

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
    const text = await blobOf(name).text();
    /** @type {Map<string, string>} */
    const addresses = new Map();
    for (const [, , specifier] of text.matchAll(IMPORT)) {
      const imported = resolve(specifier, name);
      if (blobs.has(imported)) addresses.set(specifier, await addressOfLinked(imported));
    }
    const copy = text
      .replace(IMPORT, (all, keyword, path) => (addresses.has(path) ? `${keyword}"${addresses.get(path)}"` : all))
      .replaceAll("import.meta.url", JSON.stringify(ROOT + name));
    // Firefox imports no blob: address in a worker without an origin.
    return `data:text/javascript;base64,${toBase64(`${copy}\n//# sourceURL=${name}`)}`;
  }

  self.fetch = async (address) => {
    const name = String(address).replace(ROOT, "");
    return new Response(blobOf(name), {
      headers: name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {},
    });
  };
  return {
    text: (name) => blobOf(name).text(),
    bytes: async (name) => new Uint8Array(await blobOf(name).arrayBuffer()),
    module: async (name) => import(await addressOfLinked(name)),
    address: (name) => ROOT + name,
  };
}

/** @param {string} text */
function toBase64(text) {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));
}
