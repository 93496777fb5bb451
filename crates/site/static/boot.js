// Shows the lobby, fetches the WebAssembly module, and hands over to Rust.
// This is a classic script in older syntax, so that it can still speak where the rest can't run.

(function boot() {
  "use strict";

  /** Safari 16.5 was the first with the first of these, Chrome 120 and Firefox 121 the others. */
  const NEEDED_CSS = ["selector(&)", "(mask-image: none)", "selector(:has(a))"];

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const [panel, status, button, lobby] = ["boot", "boot-status", "boot-button", "lobby"].map(
    (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
  );
  const folder = new URL(".", script.src).href;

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
   * Takes the place of the browser's own, which fails on hosts that don't know WebAssembly's media
   * type. The generated loader of each game's code calls it too.
   * @param {Response | PromiseLike<Response>} source
   * @param {WebAssembly.Imports} [imports]
   */
  async function instantiateStreaming(source, imports) {
    return WebAssembly.instantiate(await (await source).arrayBuffer(), imports);
  }

  async function load() {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    /** @type {[Loader, Response, string]} */
    const [loader, module, icons] = await Promise.all([
      import(`${folder}site.js`),
      download("site.wasm"),
      download("art/icons.txt").then((response) => response.text()),
    ]);
    await loader.default({ module_or_path: module });
    removeEventListener("hashchange", showWhileLoading);
    await loader.start(folder, icons);
  }

  /** The lobby's links work already, and lead to the panel until the game is here. */
  function showWhileLoading() {
    lobby.hidden = /^#\/?[^/?]/.test(location.hash);
    panel.hidden = !lobby.hidden;
  }

  async function keepForOffline() {
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // Sandboxed frames and plain HTTP have no service workers, and play online only.
    }
  }

  /**
   * @param {string} message
   * @param {{ label: string, action: () => void }} [offer]
   */
  function stop(message, offer) {
    removeEventListener("hashchange", showWhileLoading);
    lobby.hidden = true;
    panel.hidden = false;
    panel.className = "boot";
    status.textContent = message;
    if (!offer) return;
    button.textContent = offer.label;
    button.onclick = offer.action;
    button.hidden = false;
  }

  /** @param {unknown} error */
  function fail(error) {
    console.error(error);
    stop("Nightcap could not be loaded. Check the connection and try again.", {
      label: "Try again",
      action: () => location.reload(),
    });
  }

  function begin() {
    button.hidden = true;
    status.textContent = "Setting the tables…";
    showWhileLoading();
    addEventListener("hashchange", showWhileLoading);
    load().then(script.dataset.offline === "true" ? keepForOffline : null, fail);
  }

  if (typeof WebAssembly !== "object") {
    stop("Nightcap needs WebAssembly, which this browser lacks or has turned off.");
  } else if (location.protocol === "file:") {
    stop("Nightcap needs a web server: browsers don’t run it from a file. Any static one will do.");
  } else if (!NEEDED_CSS.every((feature) => CSS.supports(feature))) {
    stop("This browser is too old. Nightcap needs Safari 16.5, Chrome 120, Firefox 121 or later.", {
      label: "Play anyway",
      action: begin,
    });
  } else {
    begin();
  }
})();

/**
 * What wasm-bindgen generates for `web`.
 * @typedef {object} Loader
 * @property {(options: { module_or_path: Response }) => Promise<unknown>} default
 * @property {(folder: string, icons: string) => Promise<void>} start
 */
