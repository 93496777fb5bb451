// What carries over from one visit to the next: dailies, trophies and backups.

import { readFileSync } from "node:fs";

import { LastHand, TO_LOSE } from "../last-hand/driver.js";
import {
  SCREENS,
  expect,
  expectAccessible,
  expectLayout,
  expectReadable,
  test,
} from "../support/index.js";
import { downloadFrom, endings, stored, visitWith } from "./storage.js";

test("a daily counts once, for the date it was begun, and its result can be shared", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = new LastHand(page);
  const today = page.getByRole("region", { name: "Today" });
  await page.clock.setSystemTime("2027-03-04T23:50:00Z");
  await game.start({ daily: "" });
  await page.clock.setSystemTime("2027-03-05T00:10:00Z");
  await game.finish(TO_LOSE);
  await game.press(game.button("Share result"));
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Nightcap · LAST HAND, 2027-03-04\n.+\n.+❌\n.+#\/last-hand\?date=2027-03-04$/);

  await page.goto("./");
  await expect(today).toContainText("New in 23 h");
  await expect(today.getByRole("link", { name: /LAST HAND/ })).toContainText("To play · 1 day");

  for (const note of ["the same deal for everyone", "this is practice"]) {
    await game.open({ daily: "" });
    await expect(page.getByText(note)).toBeVisible();
    await game.press(game.button("PLAY"));
    await game.finish(TO_LOSE);
  }
  await expect(game.result).toContainText("That was practice");
  await page.goto("./");
  await expect(today.getByRole("button", { name: /^Share: LAST HAND/ })).toContainText("2 days");
  expect(await endings(page)).toEqual(["lost", "lost", "practice"]);
});

test("a setup screen turns at midnight, and a daily begun early stays practice", async ({
  page,
}) => {
  const game = new LastHand(page);
  await page.clock.setSystemTime("2027-03-04T23:50:00Z");
  await game.open({ date: "2027-03-05" });
  await expect(page.getByText("is still to come")).toBeVisible();
  await game.press(game.button("PLAY"));
  await game.nextDecision();
  const { id } = await stored(page, "last-hand/daily/2027-03-05");

  await game.press(game.button("MENU"));
  await expect(game.button("Daily table")).toBeVisible();
  await page.clock.setSystemTime("2027-03-05T00:10:00Z");
  await game.press(game.button("Daily table (practice)"));
  await game.nextDecision();
  expect((await stored(page, "last-hand/daily/2027-03-05")).id).toBe(id);
});

test("a sitting that is put down keeps what it had earned, and no more", async ({ page }) => {
  const fixture = new URL(
    "../../crates/shell/model/tests/fixtures/v2/storage.json",
    import.meta.url,
  );
  const { cases, "long-night": run } = JSON.parse(readFileSync(fixture, "utf8"));
  await visitWith(page, { cases, "long-night": run });
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.goto("./#/long-night?seed=1");
  await button("Begin the night").click();
  await button("Start anew").click();
  await page.goto("./#/cases?number=1");
  await button("Start anew").click();
  await button("Name the Mafia").waitFor();

  expect(await endings(page)).toEqual(["put-down", "put-down"]);
  const ledger = await page.evaluate(() => localStorage.getItem("nightcap/ledger/0"));
  expect(ledger).toMatch(/^long-night.*"met\/gray".*\ncases[^{]*$/);
});

test("a backup carries everything to another device, once", async ({ page, browser, faults }) => {
  const openRecord = async (on) => {
    await on.goto("./");
    await on.getByRole("button", { name: "Record of play" }).click();
  };
  const game = new LastHand(page);
  await game.start({ seed: 3 });
  await game.finish(TO_LOSE);
  await game.start({ seed: 4 });
  await openRecord(page);
  const file = await downloadFrom(page, game.button("Back up"));

  const device = await browser.newContext({ viewport: SCREENS["small phone"] });
  faults.watch(device);
  const phone = await device.newPage();
  const restore = async (buffer) => {
    const chooser = phone.waitForEvent("filechooser");
    await phone.getByRole("button", { name: "Restore", exact: true }).click();
    await (await chooser).setFiles({ name: "<b>.json", mimeType: "application/json", buffer });
  };
  await openRecord(phone);
  await restore(readFileSync(file).subarray(0, 200));
  await expect(phone.getByRole("alert")).toContainText("“<b>.json” can’t be restored: it is cut");
  await restore(readFileSync(file));
  await expect(phone.getByRole("status")).toContainText("1 finished match");
  await expect(phone.getByRole("button", { name: /^Review: Lost LAST HAND/ })).toHaveCount(1);
  await restore(readFileSync(file));
  await expect(phone.getByRole("status")).toContainText("Nothing in that backup was new");
  await expectLayout(phone, phone.getByRole("button", { name: "Close", exact: true }));
  await expectReadable(phone);
  await expectAccessible(phone);

  await phone.getByRole("button", { name: "Close", exact: true }).click();
  await expect(phone.getByRole("link", { name: "Resume · round 1: LAST HAND" })).toBeVisible();
  await device.close();
});
