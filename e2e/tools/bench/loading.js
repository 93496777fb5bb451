import { spawn } from "node:child_process";
import { once } from "node:events";

import { binary } from "../../support/binary.js";

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Lends `use` the address of `nightcap serve`, which sends brotli. */
export async function withServer(use) {
  const server = spawn(binary, ["serve", "--no-open", "--port", "0"]);
  try {
    const [greeting] = await once(server.stdout, "data");
    await use(String(greeting).match(/http\S+/)[0]);
  } finally {
    server.kill();
  }
}

/** Milliseconds from asking for `url` on the slow line until `control` shows. */
async function timeUntil(page, url, control) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(url, { waitUntil: "commit" });
  return timeWhenShown(page, control);
}

async function timeWhenShown(page, control) {
  // Not `waitFor`, which looks ever more rarely.
  while (!(await control.isVisible())) await page.waitForTimeout(30);
  return page.evaluate(() => performance.now());
}

export function timeToOpen(page, url, { link, ready }) {
  return timeUntil(page, `${url}#/${link}`, ready(page));
}

/** `painted` is the browser's own time for the last large thing that it drew. */
export async function lobbyTimes(page, url) {
  const working = await timeUntil(page, url, page.getByRole("button", { name: "Settings" }));
  const painted = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const observer = new PerformanceObserver((all) =>
          resolve(all.getEntries().at(-1).startTime),
        );
        observer.observe({ type: "largest-contentful-paint", buffered: true });
      }),
  );
  const pressed = await page.evaluate(() => performance.now());
  await page.getByRole("button", { name: "Record of play" }).click();
  const record =
    (await timeWhenShown(page, page.getByRole("button", { name: "Back up" }))) - pressed;
  return { painted, working, record };
}
