import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";

import { nightcap } from "./binary.js";

// All that the plainest hosts know. WebAssembly is left out on purpose.
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** A plain file server over a temporary folder, which knows nothing of Nightcap. */
export class StaticHost {
  /** Sent with every file. */
  headers = {};
  /** The file to send with "200 OK" in place of a missing one, as hosts of one-page apps do. */
  fallback;
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const host = new StaticHost();
    host.root = await mkdtemp(path.join(tmpdir(), "nightcap-"));
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.origin = `http://127.0.0.1:${host.#server.address().port}`;
    return host;
  }

  /** Exports the site to a path such as "games/nightcap", and returns its folder and its address. */
  publish(subPath, ...flags) {
    const folder = path.join(this.root, subPath);
    nightcap("export", folder, ...flags);
    return { folder, url: new URL(`${subPath}/`, this.origin).href };
  }

  async stop() {
    this.#server.close();
    this.#server.closeAllConnections();
    await rm(this.root, { recursive: true, force: true });
  }

  async #answer(request, response) {
    const asked = new URL(request.url, this.origin).pathname.replace(/\/$/, "/index.html");
    const file = [path.join(this.root, asked), this.fallback].find((it) => it && existsSync(it));
    const body = file && (await readFile(file).catch(() => {}));
    if (!body) return response.writeHead(404).end();
    const type = TYPES[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, ...this.headers }).end(body);
  }
}
