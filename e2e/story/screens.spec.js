import { expect, test } from "../support/index.js";
import { button, knock } from "./driver.js";

test("nothing moves under reduced motion", async ({ page }) => {
  const moving = () => page.evaluate(() => document.getAnimations().length);
  await knock(page);
  await button(page, "Go on").click();
  expect(await moving()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(moving).toBe(0);
});
