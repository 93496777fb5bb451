import { launchOptions } from "../support/chromium.js";
import { SCREENS, expect, expectReadable, test } from "../support/index.js";
import { hand, makeMoves, resume, wonRun } from "../long-night/driver.js";
import { LastHand } from "./driver.js";
import { SEEDS } from "./seeds.js";

const options = launchOptions();
test.use({
  launchOptions: { ...options, args: [...options.args, "--blink-settings=minimumFontSize=20"] },
});

async function expectNoOverprint(page) {
  await expect(page.locator("html")).toHaveAttribute("data-large-type");
  for (const size of [SCREENS.laptop, { width: 390, height: 844 }]) {
    await page.setViewportSize(size);
    await expectReadable(page);
  }
}

test("with a minimum font of 20 px, no text of a match or a run overprints", async ({ page }) => {
  const game = new LastHand(page);
  await game.start({ players: 4, seed: SEEDS.mixedHand });
  await game.select(0);
  await expectNoOverprint(page);

  const { record, moves, crowded } = wonRun();
  await resume(page, record, crowded);
  await expectNoOverprint(page);
  await makeMoves(page, moves.slice(crowded, crowded + 3));
  await hand(page).first().click();
  await expectNoOverprint(page);
});
