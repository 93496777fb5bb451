import { SCREENS, expect, test } from "../support/index.js";
import { LastHand } from "./driver.js";
import { SEEDS } from "./seeds.js";

test.use({ viewport: SCREENS.phone });

test("the guided match asks for one card at a time, outlasts a reload, and is won", async ({
  page,
}) => {
  const game = new LastHand(page, "keyboard");
  await game.open();
  await game.button("How to play").click();
  await game.button("Play a guided match").click();

  const asked = [];
  while ((await game.nextDecision()) === "turn") {
    if (asked.length === 3) {
      await page.reload();
      await game.nextDecision();
    }
    await expect(game.note).toContainText("Guide:");
    const [card] =
      (await game.note.textContent()).match(/(?<=P(lay|ick) )[A-Z]+|(?<=Guide: )TRAP/) ?? [];
    if (card) {
      asked.push(card);
      await expect(page.locator(".is-asked-for").first()).toHaveAccessibleName(RegExp(`^${card}`));
      await game.takeTurn([card]);
    } else {
      for (const key of ["h", "Enter"]) await page.keyboard.press(key);
    }
  }
  expect(new Set(asked).size).toBe(7);
  await expect(game.result).toContainText("YOU SURVIVED");
});

test("a tip says once how to be rid of a TRAP, and the card says it every time", async ({
  page,
}) => {
  const game = new LastHand(page, "keyboard");
  await game.start({ seed: SEEDS.mixedHand });
  await expect(game.note).toContainText("Pick a card");
  await game.takeTurn([]);
  await expect(game.note).toContainText("Tip: TRAP hurts its owner. To be rid of one");

  await game.takeTurn([]);
  await expect(page.getByText("ROUND 3")).toBeVisible();
  await game.nextDecision();
  await expect(game.note).not.toContainText("TRAP hurts");
  await game.select(1);
  await expect(game.note).toContainText("Playing it is the only way to be rid of it");
});
