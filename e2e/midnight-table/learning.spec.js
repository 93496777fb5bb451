import { expect } from "../support/index.js";
import { findMatch, test } from "./fixtures.js";

test("a newcomer is sent to the story, from setup and from How to play", async ({ page, table }) => {
  await page.goto("./#/midnight-table");
  const offer = page.getByRole("link", { name: "New here? Learn it in the story" });
  await expect(offer).toHaveAttribute("href", "#/story");
  await table.press(table.button("How to play"));
  const help = page.getByRole("dialog", { name: "How to play" });
  await expect(help.getByRole("link", { name: "Learn it in the story" })).toBeVisible();
});

for (const size of [{ width: 390, height: 844 }, { width: 390, height: 664 }]) {
  test(`by day at ${size.width}x${size.height} a tip is in view`, async ({ page, table }) => {
    await page.setViewportSize(size);
    await table.start(findMatch((m) => m.role === "doctor" && m.survives).link);
    await table.playUntil("Discussion");
    await expect(page.getByRole("complementary", { name: "Tip" })).toBeInViewport({ ratio: 0.99 });
  });
}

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
