// These need the site as it ships, which `cargo xtask test` builds: a debug site has no worker.

import { createHash } from "node:crypto";
import {
  appendFile,
  copyFile,
  readFile,
  readdir,
  rename,
  rm,
  truncate,
  writeFile,
} from "node:fs/promises";
import path from "node:path";

import { LastHand } from "../last-hand/driver.js";
import { expect } from "../support/index.js";
import { MODES } from "../support/modes.js";
import { expectBothGamesToStart, lobbyDoor, test } from "./published.js";

test.use({ serviceWorkers: "allow" });

/** Opens the lobby, and waits until the site has been kept for playing offline. */
async function visit(page, url = "./") {
  await page.goto(url);
  await expect(lobbyDoor(page, "LAST HAND")).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
}

/** Turns a published site into a second build: what a change of its stylesheet would have made. */
async function publishSecondBuild({ folder }) {
  const first = (await readdir(folder)).find((name) => name.startsWith("app-"));
  const second = "app-second";
  await rename(path.join(folder, first), path.join(folder, second));
  const style = path.join(folder, second, "style.css");
  const hash = async () =>
    createHash("sha256")
      .update(await readFile(style))
      .digest("base64");
  const firstHash = await hash();
  await appendFile(style, ":root{--build:second}");
  for (const file of ["index.html", "sw.js"].map((name) => path.join(folder, name))) {
    const text = await readFile(file, "utf8");
    await writeFile(file, text.replaceAll(first, second).replace(firstHash, await hash()));
  }
  return { first, second };
}

/** Makes the browser look for a new release now, and returns the state that its worker comes to. */
function checkForRelease(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") {
      await new Promise((resolve) =>
        worker.addEventListener("statechange", resolve, { once: true }),
      );
    }
    return worker.state;
  });
}

/** The releases that the page's files came from. */
async function releasesIn(page) {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  return [...new Set(urls.flatMap((url) => url.match(/app-\w+/) ?? []))];
}

const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Leaves for a page of the same origin outside the worker's scope, and waits there for the change. */
async function leaveUntilReplaced(page, host, release) {
  await writeFile(
    path.join(host.root, "index.html"),
    '<!doctype html><link rel="icon" href="data:,">',
  );
  await page.goto(host.origin);
  await expect.poll(async () => (await cacheNames(page)).join()).not.toContain(release);
}

test("the site can be installed as an app", async ({ page, context }) => {
  await visit(page);
  const devtools = await context.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    name: "Nightcap",
    startUrl: page.url(),
    display: "kStandalone",
  });
  for (const size of [192, 512]) {
    const { url } = manifest.icons.find(({ sizes }) => sizes === `${size}x${size}`);
    const width = await page.evaluate(
      async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width,
      url,
    );
    expect(width).toBe(size);
  }
});

test("after one visit to the lobby, every mode opens with the server gone", async ({
  page,
  context,
  host,
}) => {
  await visit(page);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await page.close();
  await host.stop();

  const later = await context.newPage();
  await later.goto("./?from=home-screen");
  await expectBothGamesToStart(later);
  for (const { link, ready } of MODES) {
    await later.goto("about:blank");
    await later.goto(`./#/${link}`);
    await expect(ready(later)).toBeVisible();
  }
});

test("a new release waits out the match, then takes over whole", async ({ page, host, site }) => {
  const game = new LastHand(page);
  await visit(page);
  await game.start({ seed: 1 });
  await game.takeTurn();
  await game.nextDecision();
  const lines = await game.lines();

  const { first, second } = await publishSecondBuild(site);
  expect(await checkForRelease(page)).toBe("installed");
  await page.reload();
  await game.nextDecision();
  expect(await releasesIn(page)).toEqual([first]);

  await leaveUntilReplaced(page, host, first);
  await host.stop();
  await page.goto("./#/last-hand");
  await game.nextDecision();
  expect(await releasesIn(page)).toEqual([second]);
  await expect(page.locator("html")).toHaveCSS("--build", "second");
  expect(await game.lines()).toEqual(lines);
});

const HALF_PUBLISHED = {
  "a file missing": (folder, { second }) => rm(path.join(folder, second, "site.wasm")),
  "a file cut short": (folder, { second }) => truncate(path.join(folder, second, "site.wasm"), 99),
  "index.html sent for a missing file": (folder, { second }, host) => {
    host.fallback = path.join(folder, "index.html");
    return rm(path.join(folder, second, "site.wasm"));
  },
  "the old index.html": async (folder, { first, second }) => {
    const index = path.join(folder, "index.html");
    await writeFile(index, (await readFile(index, "utf8")).replaceAll(second, first));
  },
};

for (const [flaw, spoil] of Object.entries(HALF_PUBLISHED)) {
  test(`a release with ${flaw} never takes over`, async ({ page, site, host }) => {
    await visit(page);
    const releases = await publishSecondBuild(site);
    await spoil(site.folder, releases, host);
    expect(await checkForRelease(page)).toBe("redundant");
    await page.goto("about:blank");
    await visit(page);
    expect(await releasesIn(page)).toEqual([releases.first]);
  });
}

test("two copies on one host keep their own files", async ({ page, host, site }) => {
  const other = host.publish("other");
  await publishSecondBuild(other);
  await visit(page);
  await visit(page, other.url);
  await host.stop();
  await visit(page, site.url);
  await expect(page.locator("html")).toHaveCSS("--build", "");
  await visit(page, other.url);
  await expect(page.locator("html")).toHaveCSS("--build", "second");
});

test("an upload to a new folder clears the files of the one before", async ({ page, host }) => {
  const address = ["--address", "https://example.com/nightcap"];
  const [first, second] = ["upload/1", "upload/2"].map((it) => host.publish(it, ...address));
  await publishSecondBuild(second);
  await visit(page, first.url);
  const before = await cacheNames(page);
  await visit(page, second.url);
  await expect.poll(() => cacheNames(page)).not.toContain(before[0]);
  expect(await cacheNames(page)).toHaveLength(1);
});

test("the files of a copy that was taken down are cleared", async ({
  page,
  host,
  site,
  faults,
}) => {
  faults.allow(/404/);
  const old = host.publish("old");
  await visit(page, old.url);
  await rm(old.folder, { recursive: true });
  await visit(page, site.url);
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining(site.url)]);
});

test("a debug build retires the worker that a release left at its address", async ({
  page,
  site,
}) => {
  await visit(page);
  const debugWorker = new URL("../../crates/site/static/sw-debug.js", import.meta.url);
  await copyFile(debugWorker, path.join(site.folder, "sw.js"));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const registered = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  await expect.poll(registered).toBe(0);
});
