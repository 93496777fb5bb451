import { SCREENS, expect, test } from "../support/index.js";
import { runUntil, startFrozen } from "./clock.js";
import { LastHand } from "./driver.js";
import { SEEDS } from "./seeds.js";

test.use({ viewport: SCREENS.phone });

const TABLE = { seed: SEEDS.mixedHand, environment: "casino" };

async function nextTurnOf(game) {
  await game.nextDecision();
  return { lines: await game.lines(), hp: await game.hp(), hand: await game.hand() };
}

for (const [moment, reach] of [
  ["while CHAOS is in the air", (game) => game.page.clock.runFor(300)],
  ["in a rival's turn", (game) => runUntil(game.log, "Vega considers")],
]) {
  test(`a reload ${moment} comes back to the same rolls and draws`, async ({ page }) => {
    const game = new LastHand(page, "keyboard");
    await game.start(TABLE);
    await game.takeTurn(["CHAOS"]);
    const undisturbed = await nextTurnOf(game);
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");

    await startFrozen(game, TABLE);
    await game.takeTurn(["CHAOS"]);
    await reach(game);
    await page.reload();
    await page.clock.resume();
    expect(await nextTurnOf(game)).toEqual(undisturbed);
    await expect(page.getByText("THE AURELIA CASINO")).toBeVisible();
  });
}

test("MENU keeps the match, and offers to go on with it", async ({ page }) => {
  const game = new LastHand(page);
  await game.start(TABLE);
  await game.takeTurn();
  const left = await nextTurnOf(game);

  await game.button("MENU").click();
  await page.getByRole("button", { name: /Resume match/ }).click();
  expect(await nextTurnOf(game)).toEqual(left);
});
