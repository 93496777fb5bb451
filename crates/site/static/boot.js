// Shows the lobby, fetches the WebAssembly module, and hands over to Rust.
// This is a classic script in older syntax, so that it can still speak where the rest can't run.

(function boot() {
  "use strict";

  /** Safari 16.5 was the first with the first of these, Chrome 120 and Firefox 121 the others. */
  const NEEDED_CSS = ["selector(&)", "(mask-image: none)", "selector(:has(a))"];

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const parsed = new Promise((resolve) => {
    if (document.readyState !== "loading") resolve(undefined);
    addEventListener("DOMContentLoaded", resolve);
  });

  /** Asks for all of the first screen at once. What follows it comes while that is being built. */
  function fetchAhead() {
    const part = nightcap.firstPart();
    // A link to a case opens on its table.
    if (part === "cases" && location.hash.includes("?")) nightcap.fetchPart("cases_table");
    const files = ["site.wasm", "art/icons.txt"].map(nightcap.file);
    Promise.allSettled([...files, nightcap.fetchPart(part)]).then(() => {
      for (const font of ["1em Inter", '700 1em "Nightcap Serif"'])
        document.fonts.load(font).catch(() => {});
      nightcap.fetchPart(`${part}_table`);
    });
    return Promise.all(files);
  }

  async function load() {
    /** @type {[Loader, any[], unknown]} */
    const [loader, [module, icons]] = await Promise.all([
      import(`${nightcap.folder}site.js`),
      fetchAhead(),
      parsed,
    ]);
    await ensureStyled();
    await loader.default({ module_or_path: module });
    removeEventListener("hashchange", showWhileLoading);
    await loader.start(icons);
  }

  /** A link to a stylesheet fails in silence if the host sends a page in its place. */
  async function ensureStyled() {
    if (getComputedStyle(document.body).getPropertyValue("--sans")) return;
    await nightcap.download("style.css");
    document.head.append(element("styles").cloneNode());
  }

  /** The lobby's links work already, and lead to the panel until the game is here. */
  function showWhileLoading() {
    const [panel, lobby] = ["boot", "lobby"].map(element);
    lobby.hidden = /^#\/?[^/?]/.test(location.hash);
    panel.hidden = !lobby.hidden;
    nightcap.fetchPart(nightcap.firstPart());
  }

  async function keepForOffline() {
    const home = document.querySelector("link[rel=canonical]");
    const query = home ? `?${encodeURIComponent(String(home.getAttribute("href")))}` : "";
    try {
      await navigator.serviceWorker.register(`sw.js${query}`);
    } catch {
      // Sandboxed frames and plain HTTP have no service workers, and play online only.
    }
  }

  /**
   * @param {string} message
   * @param {{ label: string, action: () => void }} [offer]
   */
  async function stop(message, offer) {
    await parsed;
    const [panel, status, button, lobby] = ["boot", "boot-status", "boot-button", "lobby"].map(
      element,
    );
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
      // A download drives out a page that the browser cached in a script's place.
      action: () =>
        Promise.allSettled(["site.js", "chunks.js"].map(nightcap.download)).then(() =>
          location.reload(),
        ),
    });
  }

  function begin() {
    parsed.then(() => {
      element("boot-button").hidden = true;
      element("boot-status").textContent = "Setting the tables…";
      showWhileLoading();
      addEventListener("hashchange", showWhileLoading);
    });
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
 * What wasm-bindgen generates for `site`.
 * @typedef {object} Loader
 * @property {(options: { module_or_path: WebAssembly.Module }) => Promise<unknown>} default
 * @property {(icons: string) => Promise<void>} start
 */
