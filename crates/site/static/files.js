// Fetches the release's files. It is JavaScript so that it can begin before the module is here.
//
// The site comes in parts: the lobby, and each mode's setup screen, table and sheets. `parts.json`
// lists a part's styles and art, and the build adds the files of its code.

/* exported nightcap */
const nightcap = (function files() {
  "use strict";

  /** @type {Record<string, string[] | undefined>} The build fills this in. */
  const PARTS = JSON.parse(`%PARTS%`);
  const WASM = "application/wasm";
  const CODE = /\.wasm$/;

  const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  /** @type {Map<string, Promise<any>>} */
  const begun = new Map();
  /** The styles that the page has been given. */
  const used = new Set();

  /**
   * Does each job once, unless it fails.
   * @template T
   * @param {string} job
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  function once(job, work) {
    const outcome = begun.get(job) || work();
    begun.set(job, outcome);
    outcome.catch((error) => begun.delete(job) && console.error(error));
    return outcome;
  }

  /**
   * Some hosts answer a missing file with their index.html, which the browser may have cached.
   * @param {string} name
   */
  async function download(name) {
    for (const cache of /** @type {RequestCache[]} */ (["default", "reload"])) {
      const response = await fetch(folder + name, { cache });
      if (!response.ok) throw new Error(`${name} is missing (${response.status})`);
      if (!String(response.headers.get("content-type")).includes("html")) return response;
    }
    throw new Error(`${name} is missing (the host sent a page in its place)`);
  }

  /**
   * A file's text, or its code, which is compiled as it arrives.
   * @param {string} name
   * @returns {Promise<any>}
   */
  function file(name) {
    return once(name, async () => {
      const response = await download(name);
      if (!name.endsWith(".wasm")) return response.text();
      // Browsers compile only what has the right media type, which the plainest hosts don't know.
      const isTyped = response.headers.get("content-type") === WASM;
      const headers = { "content-type": WASM };
      return WebAssembly.compileStreaming(
        isTyped ? response : new Response(response.body, { headers }),
      );
    });
  }

  /**
   * @param {string} part
   * @param {RegExp} [kind]
   */
  const filesOf = (part, kind = /./) => (PARTS[part] || []).filter((name) => kind.test(name));

  /** @param {string} name */
  async function addStyles(name) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(await file(name));
    if (!used.has(name)) document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    used.add(name);
  }

  /**
   * Applies a part's styles, in order, and returns its pictures.
   * @param {string} part
   */
  async function addAssets(part) {
    await Promise.all(filesOf(part, /^(css|art)\//).map(file));
    for (const name of filesOf(part, /^css\//)) await addStyles(name);
    const bundles = filesOf(part, /^art\//);
    return (await Promise.all(bundles.map(file))).join("");
  }

  /**
   * A file of code, and the smaller pieces that it carries as custom sections, compiled and by name.
   * @param {string} name
   * @returns {Promise<[string, WebAssembly.Module][]>}
   */
  function pieces(name) {
    return once(`pieces of ${name}`, async () => {
      const module = await file(name);
      const sections = (/** @type {string} */ it) => WebAssembly.Module.customSections(module, it);
      const riders = sections("rider").map(async (bytes) => {
        const rider = new TextDecoder().decode(bytes);
        return [rider, await WebAssembly.compile(sections(rider)[0])];
      });
      return /** @type {any} */ (Promise.all([[name, module], ...riders]));
    });
  }

  /**
   * Joins a part's code to the running module. Parts share some pieces, and each joins only once.
   * @param {string} part
   * @param {WebAssembly.Imports} imports
   */
  async function addCode(part, imports) {
    const all = (await Promise.all(filesOf(part, CODE).map(pieces))).flat();
    await Promise.all(
      all.map(([name, code]) => once(`join ${name}`, () => WebAssembly.instantiate(code, imports))),
    );
  }

  /** @param {string} part */
  const fetchPart = (part) =>
    Promise.allSettled(filesOf(part).map((name) => (CODE.test(name) ? pieces(name) : file(name))));

  /** The part that the address most likely opens. A wrong guess only costs time. */
  function firstPart() {
    const [, place = "", query = ""] = location.hash.match(/^#\/?([\w-]*)(.*)/) || [];
    const deck = (query.match(/deck=([\w-]+)/) || [])[1] || "";
    const parts = [deck, place].map((name) => name.toLowerCase().replace(/-/g, "_"));
    return parts.find((part) => Object.keys(PARTS).includes(part)) || "lobby";
  }

  return { folder, download, file, addAssets, addCode, fetchPart, firstPart };
})();
