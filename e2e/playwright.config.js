import { availableParallelism } from "node:os";

import { defineConfig } from "@playwright/test";

import { binary } from "./support/binary.js";
import { launchOptions } from "./support/chromium.js";

// NIGHTCAP_URL names a server that is already running. Without it, the binary is started on a free
// port, and Playwright sets the variable from the named group below.
const running = process.env.NIGHTCAP_URL;

export default defineConfig({
  testMatch: "**/*.spec.js",
  fullyParallel: true,
  // Two even on two cores, since a test spends much of its time waiting for the page.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since these only bound a hang: WebGL runs in software, often on a busy machine.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: running,
    viewport: { width: 1280, height: 720 },
    launchOptions: launchOptions(),
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  webServer: running
    ? undefined
    : {
        command: `"${binary}" serve --no-open --port 0`,
        wait: { stdout: /Nightcap is at (?<nightcap_url>\S+)/ },
      },
});
