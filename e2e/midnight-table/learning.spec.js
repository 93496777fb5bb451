import { expect } from "../support/index.js";
import { findMatch, test } from "./fixtures.js";

test("a newcomer is sent to the story, from setup and from How to play", async ({
  page,
  table,
}) => {
  await page.goto("./#/midnight-table");
  const offer = page.getByRole("link", { name: "New here? Learn it in the story" });
  await expect(offer).toHaveAttribute("href", "#/story");
  await table.press(table.button("How to play"));
  const help = page.getByRole("dialog", { name: "How to play" });
  await expect(help.getByRole("link", { name: "Learn it in the story" })).toBeVisible();
});

for (const size of [
  { width: 390, height: 844 },
  { width: 390, height: 664 },
]) {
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

test("on a phone the story's first table keeps its guide in view, and leads on", async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("./#/story?seed=7&pace=instant");
  for (const name of [/^Knock/, "Skip", /Detective/, "Skip"])
    await page.getByRole("button", { name }).click();
  await expect(table.bar).toContainText("Goal: Town wins");

  const guide = page.getByRole("complementary", { name: "Guide" });
  for (let screen = await table.look(); !screen.isOver; screen = await table.look()) {
    await expect(guide).toContainText(/\b(press|tap) /i);
    await expect(guide).toBeInViewport({ ratio: 0.99 });
    await expect(table.mainButton).toBeInViewport({ ratio: 0.99 });
    await expect(table.button("More")).toBeHidden();
    if (["Confirm action", "Lock vote"].includes(screen.main))
      await page.locator(".mt-seat[aria-disabled=false]").first().click();
    const onward = screen.phase === "Discussion" ? "Open voting" : screen.main;
    await table.press(table.button(screen.mustReveal ? "Reveal role" : onward));
  }
  await expect(table.ending.getByRole("button")).toHaveText(["Go on", "Review match"]);
  await table.press(table.button("Go on"));
  await expect(table.bar).toBeHidden();
});
