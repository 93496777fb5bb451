// The player never loses their place: to Back, to a reload, or to another tab.

import { LastHand, TO_LOSE } from "../last-hand/driver.js";
import { expect, test } from "../support/index.js";
import { endings, stored } from "./storage.js";

const dialog = (page, name) => page.getByRole("dialog", { name });

test("Back closes the dialog on top, and a reload comes back to the ending", async ({ page }) => {
  const game = new LastHand(page);
  await page.goto("./");
  await game.start({ seed: 3 });
  await game.press(game.button("Settings"));
  await page.goBack();
  await expect(dialog(page, "Settings")).toHaveCount(0);
  expect(await game.finish(TO_LOSE)).toBe("TABLE LOST");

  await page.reload();
  await game.press(game.button("Review match"));
  await page.goBack();
  await expect(dialog(page, /^Review/)).toHaveCount(0);
  await expect(game.result).toBeVisible();
  expect(await endings(page)).toEqual(["lost"]);

  // A dialog that was closed by its button costs no extra press.
  await game.press(game.button("Review match"));
  await game.press(game.button("Close"));
  await page.goBack();
  await game.press(game.button("Record of play"));
  await page.getByRole("button", { name: /^Review: Lost/ }).click();
  await dialog(page, /^Review/).waitFor();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  // The page steps forward to its spare entry again, which no finger is quick enough to race.
  await page.waitForFunction(() => history.state < 0);
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await page.getByRole("link", { name: "Play: LAST HAND" }).click();
  await expect(game.button("PLAY")).toBeVisible();
});

test("other tabs are told that a match was replaced or has ended", async ({ page, context }) => {
  const first = new LastHand(page);
  await first.start({ seed: 3 });
  const second = new LastHand(await context.newPage());
  await second.open({ seed: 4 });
  await second.press(second.button("PLAY"));
  await second.press(second.button("Start anew"));
  await expect(dialog(page, /moved on/)).toContainText("replaced this match with a new one");

  const lobby = await context.newPage();
  await lobby.goto("./");
  await lobby.getByRole("button", { name: "Record of play" }).click();
  await expect(dialog(lobby, "Record of play")).toContainText("No finished matches yet");
  await second.page.bringToFront();
  await second.finish(TO_LOSE);
  await expect(lobby.getByRole("button", { name: /^Review: Lost/ })).toBeVisible();

  await page.bringToFront();
  await first.press(first.button("Catch up here"));
  await expect(page.getByRole("status").filter({ hasText: "is over" })).toBeVisible();
});

test("a link's pace goes to its own match and to no other", async ({ page }) => {
  const game = new LastHand(page);
  const expectPace = (pace) => expect(page.locator("html")).toHaveAttribute("data-pace", pace);
  await game.start({ seed: 3, pace: "fast" });
  await expectPace("fast");
  await game.press(game.button("MENU"));
  await game.press(game.button("PLAY"));
  await game.press(game.button("Start anew"));
  await game.nextDecision();
  await expectPace("normal");

  await game.open({ pace: "instant" });
  await page.getByRole("button", { name: /^Resume match/ }).click();
  await game.nextDecision();
  await expectPace("normal");
  expect((await stored(page, "last-hand")).pace).toBeNull();
});

test("a link's note goes once its table is changed", async ({ page }) => {
  await new LastHand(page).open({ seed: 3 });
  const note = page.getByText("This link deals a set table");
  await expect(note).toBeVisible();
  await page.getByRole("radio", { name: /^3/ }).check();
  await expect(note).toHaveCount(0);
});
