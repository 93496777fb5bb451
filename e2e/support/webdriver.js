// Firefox and WebKit as the system has them. Playwright drives only its own patched builds.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";

import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

export const FIREFOX = {
  name: "Firefox",
  command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
  capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
};

export const WEBKIT = {
  name: "WebKit",
  command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
  capabilities: {},
};

export function isInstalled({ command }) {
  const [program] = command(0);
  const folders = process.env.PATH.split(path.delimiter);
  return folders.some((folder) => existsSync(path.join(folder, program)));
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser, lends `use` a session in it, and ends both. */
export async function withSession({ command, capabilities }, use) {
  const port = await freePort();
  const [program, ...flags] = command(port);
  // In a group of its own, so that the browser and its display end with it.
  const driver = spawn(program, flags, { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  try {
    const server = new Remote(`http://127.0.0.1:${port}`);
    await expect(() => server.send("GET", "status")).toPass({ timeout: 60_000 });
    const { sessionId } = await server.send("POST", "session", {
      capabilities: { alwaysMatch: capabilities },
    });
    await use(new Session(`http://127.0.0.1:${port}/session/${sessionId}`));
    await server.send("DELETE", `session/${sessionId}`);
  } finally {
    process.kill(-driver.pid);
  }
}

class Remote {
  constructor(url) {
    this.url = url;
  }

  async send(method, route, body) {
    const response = await fetch(`${this.url}/${route}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
}

class Session extends Remote {
  async open(url) {
    await this.send("POST", "window/rect", { width: 1024, height: 800 });
    await this.send("POST", "url", { url });
  }

  /** Runs a function in the page. Elements may go in and come out. */
  evaluate(script, ...args) {
    return this.send("POST", "execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** A real click, which fails if the element is covered. */
  click(element) {
    return this.send("POST", `element/${element[ELEMENT]}/click`, {});
  }
}
