// These need the site as it ships, which `cargo xtask test` builds: a debug site is one module.

import { LastHand } from "../last-hand/driver.js";
import { tour } from "../last-hand/tour.js";
import { SCREENS, expect, expectAccessible, expectLayout } from "../support/index.js";
import { MODES } from "../support/modes.js";
import { SITE_LIMIT, brotliSizes, bytesToOpen, total } from "../support/sizes.js";
import { lobbyDoor, test } from "./published.js";

/**
 * In bytes with brotli. Each 20 KB that a first screen needs costs it a tenth of a second on a slow
 * line, so these lie just above what `cargo xtask bench sizes` measures.
 */
const CEILINGS = {
  "the whole site": SITE_LIMIT,
  "LAST HAND": 352_000,
  "The Long Night": 380_000,
  "Midnight Table": 335_000,
  "After Hours": 345_000,
  Cases: 470_000,
  "The Late Mr Morrow": 278_000,
};

/** Holds back the files that match `pattern`, and returns what lets them through. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test("the whole site and the way to each mode stay under their ceilings", async ({
  page,
  site,
}) => {
  const sizes = await brotliSizes(site.folder);
  const expectWithin = (name, bytes) => expect.soft(bytes, name).toBeLessThan(CEILINGS[name]);
  expectWithin("the whole site", total(sizes.values()));
  for (const mode of MODES)
    expectWithin(mode.title, await bytesToOpen(page, site.url, mode, sizes));
});

test("the lobby shows before the module is here, and its doors work", async ({ page }) => {
  const release = await holdBack(page, "**/site.wasm");
  await page.goto("./");
  const widths = () =>
    page.locator(".lobby img").evaluateAll((all) => all.map((image) => image.naturalWidth));
  expect(Math.min(...(await widths()))).toBeGreaterThan(0);
  await lobbyDoor(page, "LAST HAND").click();
  await expect(page.getByRole("status")).toHaveText("Setting the tables…");
  release();
  await expect(new LastHand(page).button("PLAY")).toBeVisible();
});

test("a game is fetched only when it is opened, and shows only when whole", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const ofGames = () =>
    fetched.flatMap((url) => url.match(/^http.*\/(.*(last|midnight).*)/)?.[1] ?? []);
  const release = await holdBack(page, "**/last-hand.css");
  await page.goto("./");
  await page.getByRole("button", { name: "Settings" }).waitFor();
  expect(ofGames()).toEqual([]);

  const code = page.waitForEvent("requestfinished", (it) => it.url().includes("split_last_hand"));
  await lobbyDoor(page, "LAST HAND").click();
  await code;
  await expect(page.getByRole("status")).toHaveText("Setting the table…");
  await expect(new LastHand(page).button("PLAY")).toBeHidden();
  release();
  await expect(new LastHand(page).button("PLAY")).toBeVisible();
  expect(ofGames()).toEqual(expect.arrayContaining(["last-hand.css", "split_last_hand.wasm"]));
  expect(ofGames().join()).not.toContain("midnight");
});

test("a link asks for its first screen's files before the module is here", async ({ page }) => {
  await holdBack(page, "**/site.wasm");
  const code = page.waitForRequest("**/split_after_hours.wasm");
  await page.goto("./#/midnight-table?deck=after-hours", { waitUntil: "commit" });
  expect(await (await code).response()).toBeTruthy();
});

test("a match that is begun before its table is here waits for it", async ({ page }) => {
  const game = new LastHand(page);
  const release = await holdBack(page, "**/split_last_hand_table.wasm");
  await page.goto("./#/last-hand");
  await game.button("PLAY").click();
  await expect(page.getByRole("status").filter({ hasText: "Setting the table…" })).toBeVisible();
  release();
  await expect(page.getByRole("group", { name: "Your hand" })).toBeVisible();
});

const SHEETS = "**/split_last_hand_sheets.wasm";

test("an ending doesn't wait for its sheets, which join it when they come", async ({ page }) => {
  const release = await holdBack(page, SHEETS);
  await tour.ending(page);
  await page.getByRole("button", { name: /^Review match/i }).click();
  const waiting = page.getByRole("dialog", { name: "Review", exact: true });
  await expect(waiting).toContainText("One moment…");
  await waiting.getByRole("button", { name: "Close" }).click({ trial: true });
  release();
  await expect(page.getByRole("dialog", { name: "Review · LAST HAND" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Challenge a friend" })).toBeVisible();
});

test("if the sheets fail, an ending says so, and can try again", async ({ page, faults }) => {
  faults.allow(/503/);
  await page.route(SHEETS, (route) => route.fulfill({ status: 503 }));
  await tour.ending(page);
  await expect(page.getByRole("dialog").getByText(/could not be loaded/)).toBeVisible();
  await expect(tour.again(page)).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("button", { name: "Challenge a friend" })).toBeVisible();
});

test("a challenge whose sheets fail says so, and can be tried again", async ({ page, faults }) => {
  faults.allow(/503/);
  await page.route(SHEETS, (route) => route.fulfill({ status: 503 }));
  await page.goto("./#/last-hand?seed=1&challenge=cut");
  await expect(page.getByRole("alert")).toHaveText(/^LAST HAND could not be loaded/);
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("dialog")).toContainText(/challenge/i);
});

for (const file of ["split_last_hand.wasm", "last-hand.css", "last-hand.txt"]) {
  test(`a game whose ${file} fails says so, and can be tried again`, async ({ page, faults }) => {
    faults.allow(/503|WebAssembly/);
    await page.setViewportSize(SCREENS["small phone on its side"]);
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
    await page.goto("./");
    await page.getByRole("button", { name: "Settings" }).waitFor();
    await lobbyDoor(page, "LAST HAND").click();
    await expect(page.getByRole("alert")).toHaveText(/^LAST HAND could not be loaded/);

    const retry = page.getByRole("button", { name: "Try again" });
    await expectLayout(page, retry);
    await expectAccessible(page);
    await page.unrouteAll();
    await retry.click();
    await expect(new LastHand(page).button("PLAY")).toBeVisible();
  });
}
