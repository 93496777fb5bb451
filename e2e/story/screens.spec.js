import { SCREENS, expect, expectAccessible, expectLayout, test } from "../support/index.js";
import { button, knock, readUntil, recordedNight, resume } from "./driver.js";

async function expectFit(page, mainButton) {
  for (const size of ["small phone on its side", "small phone", "phone", "laptop"]) {
    await page.setViewportSize(SCREENS[size]);
    await expectLayout(page, mainButton);
  }
  await expectAccessible(page);
}

test("the door, a choice and the night so far fit every screen", async ({ page }) => {
  await page.goto("/#/story");
  await expectFit(page, button(page, "Knock"));
  await knock(page);
  await button(page, "Skip").click();
  await expectFit(page, button(page, /Doctor/));
  await button(page, "So far").click();
  await expect(page.getByRole("dialog")).toContainText("wipe your feet");
  await expectFit(page, button(page, "Close"));
});

test("a statement, the house and the front page fit every screen", async ({ page }) => {
  const { record, sceneAfter, end } = recordedNight();
  await resume(page, record, sceneAfter(3));
  await readUntil(page, page.getByText("pairs still fit"));
  await expectFit(page, button(page, "Go on"));
  await button(page, "Skip").click();
  await expectFit(page, button(page, "Take your seat"));
  await resume(page, record, end);
  await expectFit(page);
});

test("nothing moves under reduced motion", async ({ page }) => {
  const moving = () => page.evaluate(() => document.getAnimations().length);
  await knock(page);
  await button(page, "Go on").click();
  expect(await moving()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(moving).toBe(0);
});
