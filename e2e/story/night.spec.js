import { readFileSync } from "node:fs";

import { MidnightTable } from "../midnight-table/driver.js";
import { downloadFrom, endings, stored } from "../shell/storage.js";
import { expect, expectAccessible, nightcap, test } from "../support/index.js";
import { button, knock, playToTheEnd, recordedNight, resume, sitDown, words } from "./driver.js";

test("a whole night is counted once, replays, and leads to another", async ({ page }) => {
  test.slow();
  await knock(page);
  expect(await playToTheEnd(page)).toHaveLength(12);
  await page.reload();
  await expect(page.getByRole("article")).toContainText("The Morning After");
  await expect(page.getByText(/New troph/)).toContainText("Up All Night");
  const [ending, ...others] = await endings(page);
  expect(others).toEqual([]);

  const record = await downloadFrom(page, button(page, "Download night"));
  expect(nightcap("replay", record)).toContain("Last Call");
  await button(page, "Review night").click();
  await expect(page.getByRole("dialog")).toContainText("wipe your feet");
  await button(page, "Close").click();

  await button(page, "Knock again").click();
  await expect(words(page)).toContainText("One lit door");
  const { setup } = (await stored(page, "story")).record;
  expect(setup.again).toBe(ending === "lost" ? "yes" : "no");
});

test("a scene plays by keyboard alone, and is announced", async ({ page }) => {
  await page.goto("/#/story?knock&pace=instant");
  await expect(button(page, "Go on")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(page.locator(".announcer")).toContainText("Mr Morrow: Come in");
  // More than there are lines before the choice, which none of them makes.
  for (let press = 0; press < 9; press++) await page.keyboard.press("Enter");
  await expect(page.getByRole("group", { name: "Your choice" })).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(words(page)).toContainText("be nosy");
  await page.keyboard.press("Enter");
  await expect(button(page, "Reveal role")).toBeVisible();
});

test("a reload returns to the line and the move, beside the mode's own match", async ({ page }) => {
  const game = new MidnightTable(page);
  await game.start({ seed: 7, role: "townsperson" });
  await game.playUntil("Discussion");
  const own = await stored(page, "midnight-table");

  await knock(page);
  await page.mouse.click(640, 200);
  await expect(words(page)).toContainText("Come in");
  await page.reload();
  await expect(words(page)).toContainText("Come in");

  await sitDown(page);
  const screen = await game.playUntil("Discussion");
  const lines = await game.lines();
  await page.reload();
  expect(await game.look()).toEqual(screen);
  expect(await game.lines()).toEqual(lines);
  expect(await stored(page, "midnight-table")).toEqual(own);
});

test("the notebook keeps its marks, through a reload and a backup", async ({
  page,
  browser,
  faults,
}) => {
  const { record, landingBefore } = recordedNight();
  const mark = (on) => button(on, /^Mark Drew/);
  await resume(page, record, landingBefore(4));
  await button(page, /^Notebook/).click();
  await mark(page).click();
  await page.reload();
  await expect(mark(page)).toHaveAccessibleName(/innocent/i);
  await button(page, "Close notebook").click();
  await page.getByRole("link", { name: "Lobby" }).click();
  await button(page, "Record of play").click();
  const backup = await downloadFrom(page, button(page, "Back up"));

  const device = await browser.newContext();
  faults.watch(device);
  const other = await device.newPage();
  await other.goto("./");
  const chooser = other.waitForEvent("filechooser");
  await button(other, "Restore a backup").click();
  await (await chooser).setFiles(backup);
  await expect.poll(() => stored(other, "story")).not.toBeNull();
  await other.goto("./#/story?knock");
  await expect(other.getByRole("heading", { name: "By Proxy" })).toBeVisible();
  await button(other, /^Notebook/).click();
  await expect(mark(other)).toHaveAccessibleName(/innocent/i);
  await device.close();
});

test("starting anew asks first, and keeps the guest book", async ({ page }) => {
  const { record, landingBefore } = recordedNight();
  await resume(page, record, landingBefore(4));
  const book = await page.getByText(/of 10 mornings/).textContent();
  expect(book).not.toMatch(/^0/);
  await button(page, "Menu").click();
  await button(page, "Start anew").click();
  await page.getByRole("dialog", { name: "Start a new night?" }).getByText("Start anew").click();
  await expect(words(page)).toContainText("One lit door");
  await button(page, "Menu").click();
  await button(page, "The house").click();
  await expect(page.getByText(/of 10 mornings/)).toHaveText(book);
});

test("a table that can't be fetched says so, and comes when asked again", async ({
  page,
  faults,
}) => {
  faults.allow(/mafia\.css|Failed to fetch/);
  await page.route("**/mafia.css", (route) => route.abort());
  await knock(page);
  await sitDown(page);
  await expect(page.getByRole("alert")).toContainText("The next table could not be loaded");
  await expectAccessible(page);
  await page.unroute("**/mafia.css");
  await button(page, "Try again").click();
  await expect(button(page, "Reveal role")).toBeVisible();
});

test("the front page is kept as a picture at full width, even from a phone", async ({ page }) => {
  const { record, end } = recordedNight();
  await page.setViewportSize({ width: 390, height: 664 });
  await resume(page, record, end);
  const png = readFileSync(await downloadFrom(page, button(page, "Keep the front page")));
  expect([png.toString("ascii", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1960]);
  // Blank paper of this size takes under a third of that.
  expect(png.length).toBeGreaterThan(300_000);
});
