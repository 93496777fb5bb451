import { LastHand } from "../last-hand/driver.js";
import { expect, test } from "../support/index.js";
import { stored } from "./storage.js";

const openSettings = (page) => page.getByRole("button", { name: "Settings" }).click();

/** Counts audio contexts and the voices started in them. */
function listen(page) {
  return page.addInitScript(() => {
    window.heard = { contexts: 0, voices: 0 };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.heard.contexts += 1;
      }
      createBufferSource() {
        window.heard.voices += 1;
        return super.createBufferSource();
      }
    };
  });
}

test("settings and setup choices are remembered", async ({ page }) => {
  await page.goto("./#/last-hand");
  await page.getByRole("radio", { name: /^Casino/i }).check();
  await openSettings(page);
  await page.getByRole("slider", { name: "Volume" }).fill("35");
  await page.getByRole("checkbox", { name: "Mute" }).check();
  await page.getByRole("radio", { name: "Fast" }).check();
  await page.getByRole("radio", { name: "Reduced" }).check();

  await page.reload();
  await expect(page.getByRole("radio", { name: /^Casino/i })).toBeChecked();
  await openSettings(page);
  await expect(page.getByRole("slider", { name: "Volume" })).toHaveValue("35");
  await expect(page.getByRole("checkbox", { name: "Mute" })).toBeChecked();
  await expect(page.locator("html")).toHaveAttribute("data-pace", "fast");
  await expect(page.locator("html")).toHaveAttribute("data-motion", "reduced");
});

test("motion follows the system by default", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("data-motion", "full");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("html")).toHaveAttribute("data-motion", "reduced");
});

test("a link's pace lasts through a reload, and leaves the setting alone", async ({ page }) => {
  const game = new LastHand(page);
  await game.start({ seed: 987654321 });
  expect(page.url()).toMatch(/#\/last-hand$/);
  expect(await page.content()).not.toContain("987654321");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-pace", "instant");
  expect((await stored(page, "preferences"))?.settings.pace ?? "normal").toBe("normal");
});

test("a dialog holds the focus, and hands it back", async ({ page }) => {
  await page.goto("./");
  const opener = page.getByRole("button", { name: "Settings" });
  await opener.press("Enter");
  for (const key of [...Array(7).fill("Tab"), ...Array(7).fill("Shift+Tab")]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog").locator(":focus")).toHaveCount(1);
  }
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(opener).toBeFocused();
});

test("sound waits for a gesture, and mute stops it", async ({ page }) => {
  await listen(page);
  const game = new LastHand(page);
  const heard = () => page.evaluate(() => window.heard);
  await game.start({ seed: 1 });
  await page.reload();
  await game.nextDecision();
  expect(await heard()).toEqual({ contexts: 0, voices: 0 });

  await openSettings(page);
  await expect(async () => {
    await page.getByRole("radio", { name: "Full" }).click();
    expect((await heard()).voices).toBeGreaterThan(0);
  }).toPass();
  await page.getByRole("checkbox", { name: "Mute" }).check();
  const before = await heard();
  await game.press(game.button("Close"));
  await game.takeTurn();
  await game.nextDecision();
  expect(await heard()).toEqual(before);
});

test("a browser without audio plays on", async ({ page }) => {
  await page.addInitScript(() => delete window.AudioContext);
  const game = new LastHand(page);
  await game.start({ seed: 1 });
  await game.takeTurn();
  expect(await game.nextDecision()).toBe("turn");
  await expect(game.log).toContainText("considers");
});
