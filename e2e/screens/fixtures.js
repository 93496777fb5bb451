import { readFileSync } from "node:fs";
import path from "node:path";

import { withoutWebGL } from "../support/chromium.js";
import { SCREENS, test as base, expect } from "../support/index.js";
import { StaticHost } from "../support/static-host.js";
import { notePresses } from "./inspect.js";

/** Visits the lobby once, and then takes the server away. */
async function goOffline(context, host) {
  const page = await context.newPage();
  await page.goto(host.origin);
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 120_000 }).toBe("activated");
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.close();
  await host.stop();
}

/**
 * Tests that run with the server gone, each with nothing stored. Keeping the site takes seconds, so
 * a worker's tests share one browser profile. A debug site is never kept, and so stays online.
 */
export const test = base.extend({
  device: [
    async ({ browser }, use) => {
      const host = await StaticHost.start();
      const { url, folder } = host.publish(".");
      const context = await browser.newContext({
        baseURL: url,
        viewport: SCREENS.laptop,
        serviceWorkers: "allow",
        reducedMotion: "reduce",
      });
      context.setDefaultTimeout(20_000);
      await withoutWebGL(context);
      await notePresses(context);
      if (!isDebugSite(folder)) await goOffline(context, host);
      await use({ context, url });
      await context.close();
      await host.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ device }, use) => use(device.url),
  context: async ({ device: { context } }, use) => {
    await use(context);
    for (const event of ["console", "weberror", "request"]) context.removeAllListeners(event);
  },
  page: async ({ context, baseURL }, use) => {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    const { origin } = new URL(baseURL);
    await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
    await use(page);
    for (const open of context.pages()) {
      // A page saves as it is left, which must be over before the next test clears up.
      await open.goto("about:blank");
      await open.close();
    }
  },
});

function isDebugSite(folder) {
  const debugWorker = new URL("../../crates/site/static/sw-debug.js", import.meta.url);
  return readFileSync(path.join(folder, "sw.js")).equals(readFileSync(debugWorker));
}
