import { expect } from "../support/index.js";

/** Starts a match at the normal pace and stops the page's clock on the player's first turn. */
export async function startFrozen(game, parameters) {
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  await game.page.clock.install();
  await game.start({ pace: "normal", ...parameters });
  await freeze(game.page);
}

export async function freeze(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** Lets time pass in small steps until `locator` shows `text`. */
export async function runUntil(locator, text) {
  const after = async (ms) => {
    await locator.page().clock.runFor(ms);
    return (await locator.allTextContents()).join();
  };
  await expect.poll(() => after(100), { intervals: [0], timeout: 90_000 }).toContain(text);
}
