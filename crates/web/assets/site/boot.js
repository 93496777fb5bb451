// Fetches the WebAssembly module and the art, and hands over to Rust.
// This is a classic script, so that it can still speak where modules fail to load.

(function boot() {
  "use strict";

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const panel = /** @type {HTMLElement} */ (document.getElementById("boot"));
  const status = /** @type {HTMLElement} */ (document.getElementById("boot-status"));
  const retry = /** @type {HTMLElement} */ (document.getElementById("boot-retry"));

  /** @param {string} name */
  function beside(name) {
    return new URL(name, script.src).href;
  }

  /** @param {string} name */
  async function download(name) {
    const response = await fetch(beside(name));
    if (!response.ok) throw new Error(`${name} is missing (${response.status})`);
    return response;
  }

  async function load() {
    // Bytes, not a stream: streaming fails on hosts that don't know WebAssembly's media type.
    /** @type {[Loader, ArrayBuffer, string]} */
    const [loader, module, art] = await Promise.all([
      import(beside("web.js")),
      download("web.wasm").then((response) => response.arrayBuffer()),
      download("art.txt").then((response) => response.text()),
    ]);
    await loader.default({ module_or_path: module });
    loader.start(art);
  }

  async function keepForOffline() {
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // Sandboxed frames and plain HTTP have no service workers, and play online only.
    }
  }

  /** @param {string} message */
  function stop(message) {
    panel.className = "";
    status.textContent = message;
  }

  /** @param {unknown} error */
  function fail(error) {
    console.error(error);
    if (error instanceof WebAssembly.CompileError) {
      stop("Nightcap needs a newer WebAssembly than this browser has. Update the browser to play.");
      return;
    }
    stop("Nightcap could not be loaded. Check the connection and try again.");
    retry.hidden = false;
    retry.addEventListener("click", () => location.reload());
  }

  if (typeof WebAssembly !== "object") {
    stop("Nightcap needs WebAssembly, which this browser lacks or has turned off.");
  } else if (location.protocol === "file:") {
    stop("Nightcap needs a web server: browsers don’t run it from a file. Any static one will do.");
  } else {
    panel.className = "boot-loading";
    status.textContent = "Setting the tables…";
    load().then(script.dataset.offline === "true" ? keepForOffline : null, fail);
  }
})();

/**
 * What wasm-bindgen generates for `web`.
 * @typedef {object} Loader
 * @property {(options: { module_or_path: ArrayBuffer }) => Promise<unknown>} default
 * @property {(art: string) => void} start
 */
