import { expect } from "../support/index.js";
import { test } from "./fixtures.js";

test("the guided match is offered to a newcomer, and can be left", async ({ page, table }) => {
  const guide = page.getByRole("complementary", { name: "Guide" });
  await page.goto("./#/midnight-table");
  await table.press(table.button("New here? Learn as you play"));
  await expect(guide).toContainText("Press Reveal role");
  await table.playUntil("Night");
  await expect(guide).toContainText("Each night you check one seat.");
  await table.press(table.button("Leave the guided match"));
  await expect(table.setup).not.toContainText("Resume");
});

test("“Play again” after the guided match deals a role at random", async ({ page, table }) => {
  await page.goto("./#/midnight-table");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Instant" }).click();
  await page.keyboard.press("Escape");
  await table.press(table.button("New here? Learn as you play"));
  await table.playUntil("Game over");
  await table.press(table.button("Play again"));
  await expect(table.button("Reveal role")).toBeVisible();
  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect(JSON.parse(stored["nightcap/midnight-table"]).record.setup.role).toBe("random");
  expect(stored["nightcap/preferences"]).not.toContain("detective");
});

test("a tip is given once", async ({ page, table }) => {
  const tip = page.getByRole("complementary", { name: "Tip" });
  await table.start({ role: "detective", seed: 1 });
  await table.playUntil("Night");
  await expect(tip).toContainText("Only you see the result");
  await table.press(table.button("Dismiss tip"));
  await page.reload();
  expect((await table.look()).phase).toBe("Night");
  await expect(tip).toBeHidden();
});
