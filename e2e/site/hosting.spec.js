import { readFile, readdir, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { LastHand, TO_LOSE } from "../last-hand/driver.js";
import { expect } from "../support/index.js";
import { StaticHost } from "../support/static-host.js";
import { expectBothGamesToStart, test as published } from "./published.js";

const test = published.extend({
  /** Opens the site in a sandboxed frame of a page at another origin, and returns the frame. */
  embed: async ({ page, site, faults }, use) => {
    const portal = await StaticHost.start();
    faults.allowOrigin(portal.origin);
    // Chromium logs this for any `autofocus` in a frame, yet an opening dialog still honours it.
    faults.allow(/Blocked autofocusing/);
    await use(async (sandbox) => {
      const frame = `<iframe src="${site.url}index.html" sandbox="${sandbox}" width="960" height="640">`;
      const html = `<!doctype html><link rel="icon" href="data:,">${frame}</iframe>`;
      await writeFile(path.join(portal.root, "index.html"), html);
      await page.goto(portal.origin);
      return page.frameLocator("iframe");
    });
    await portal.stop();
  },
});

// Blocking service workers injects a script that a sandboxed frame refuses.
test.use({ serviceWorkers: "allow" });

test("an export plays under a sub-path, and asks for nothing outside it", async ({
  page,
  site,
}) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto("./");
  await expectBothGamesToStart(page);
  expect(requested.filter((url) => url.startsWith("http") && !url.startsWith(site.url))).toEqual(
    [],
  );
});

test("an export carries its own content security policy", async ({ page, faults }) => {
  faults.allow(/Content Security Policy/);
  await page.goto("./");
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "self.ran = 1" }));
    return "ran" in self;
  });
  expect(ran).toBe(false);
});

test("an export plays in a frame on another site", async ({ embed }) => {
  await expectBothGamesToStart(await embed("allow-scripts allow-same-origin allow-downloads"));
});

test("an export plays in a frame with no origin, storage or worker", async ({ embed, host }) => {
  host.headers = { "access-control-allow-origin": "*" };
  await expectBothGamesToStart(await embed("allow-scripts"));
});

const FILES = [
  "site.wasm",
  "site.js",
  "chunks.js",
  "style.css",
  "split_cases.wasm",
  "css/cases.css",
];
for (const name of FILES) {
  test(`a page that the host sent in place of ${name} is not kept`, async ({
    page,
    host,
    site,
    faults,
  }) => {
    faults.allow(/is missing|MIME type|dynamically imported/);
    const release = (await readdir(site.folder)).find((name) => name.startsWith("app-"));
    const file = path.join(site.folder, release, name);
    host.fallback = path.join(site.folder, "index.html");
    host.headers = { "cache-control": "max-age=31536000, immutable" };
    await rename(file, `${file}.late`);
    await page.goto("./#/cases");
    await expect(page.getByText(/could not be loaded/)).toBeVisible();

    await rename(`${file}.late`, file);
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("link", { name: "Lobby" })).toBeVisible();
    await expect(page.getByText(/could not be loaded|Setting the table/)).toBeHidden();
    await expect(page.locator("body")).toHaveCSS("font-family", /Inter/);
  });
}

test("a shared link leads to the export's public address", async ({ page, host }) => {
  const { url } = host.publish("upload/1", "--address", "https://example.com/nightcap/");
  const game = new LastHand(page);
  await page.goto(`${url}#/last-hand?seed=3&pace=instant`);
  await game.press(game.button("PLAY"));
  await game.finish(TO_LOSE);
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await game.press(game.button("Challenge a friend"));
  await game.press(game.button("Copy link"));
  const copied = () => page.evaluate(() => window.copied);
  await expect.poll(copied).toMatch(/^https:\/\/example.com\/nightcap\/#\/last-hand\?.*seed=3$/);
});

test("the published code names no folder of the machine that built it", async ({ site }) => {
  const files = await readdir(site.folder, { recursive: true });
  const code = files.filter((name) => name.endsWith(".wasm"));
  expect(code.length).toBeGreaterThan(5);
  for (const name of code) {
    const text = await readFile(path.join(site.folder, name), "latin1");
    expect(text.includes(`${homedir()}/`) || text.includes("registry/src"), name).toBe(false);
  }
});

test("an export opened from the disk says that it needs a server", async ({
  page,
  site,
  faults,
}) => {
  faults.allow(/file:/);
  await page.goto(pathToFileURL(path.join(site.folder, "index.html")).href);
  await expect(page.getByRole("status")).toHaveText(/needs a web server/);
});
