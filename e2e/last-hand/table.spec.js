import { expect, test } from "../support/index.js";
import { runUntil, startFrozen } from "./clock.js";
import { LastHand } from "./driver.js";
import { SEEDS } from "./seeds.js";

const [ATTACK, TRAP, STEAL, , DEFENSE] = [0, 1, 2, 3, 4];

test("the title screen has its words and defaults, and its choices set the table", async ({
  page,
}) => {
  const game = new LastHand(page);
  const radio = (name) => page.getByRole("radio", { name });
  await game.open();
  for (const words of [
    "A CINEMATIC SURVIVAL CARD GAME",
    "PLAY YOUR CARDS. PROTECT YOURSELF. SURVIVE.",
    "Local single-player match — AI seats adapt to your play.",
  ])
    await expect(page.getByText(words)).toBeVisible();
  for (const name of ["Human", "Space", "2"]) await expect(radio(name)).toBeChecked();
  await expect(page.getByRole("radio")).toHaveCount(2 + 4 + 3);

  const more = page.locator("summary");
  await more.click();
  await expect(more).toHaveText("More options");
  for (const name of ["Classic", "Casual"]) await expect(radio(name)).toBeChecked();
  await expect(radio(/^Cutthroat You aim/)).toBeVisible();
  await expect(page.getByRole("link", { name: /^The Long Night/ })).toHaveAttribute(
    "href",
    "#/long-night",
  );

  for (const name of ["Alien", "Cafe", "4", "Cutthroat"]) await radio(name).check();
  await expect(more).toHaveText("More options Cutthroat");
  await game.button("PLAY").click();

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("LAST HAND MIDNIGHT CAFÉ");
  await expect(game.turn).toHaveText("YOUR TURN");
  await expect(page.getByText("ROUND 1")).toBeVisible();
  await expect(page.getByText(/Sudden death/)).toBeVisible();
  const style = "(AGGRESSIVE|DEFENSIVE|TACTICAL|RISKY|CHAOTIC)";
  const rivals = ["Vega", "Morrow", "Iris"].map((name) => RegExp(`${name} ${style} 100 HP`));
  await expect(game.board).toHaveText(["YOU PLAYER 100 HP", ...rivals]);
  await expect(game.cards).toHaveCount(5);
});

test("a selected card lifts in a fixed button, marks its target and says what it will do", async ({
  page,
}) => {
  const game = new LastHand(page);
  await game.start({ players: 4, seed: SEEDS.mixedHand });
  const [button, face] = [game.cards.nth(ATTACK), game.cards.nth(ATTACK).locator(".lh-card")];
  const before = { button: await button.boundingBox(), face: await face.boundingBox() };
  await expect(game.table.locator(".lh-seat", { has: page.locator("q") })).toHaveText(/^Iris/);

  await game.select(ATTACK);
  await expect(page.locator("q")).toHaveCount(0);
  await expect(game.play).toHaveAccessibleName("Play ATTACK on Vega");
  await expect(game.table.locator(".lh-seat", { hasText: "TARGET" })).toHaveText(/^Vega/);
  await expect(game.table.getByRole("button")).toHaveCount(0);
  await expect(game.plate(1)).toHaveText("Vega100 →78");
  await expect(game.note).toContainText("Vega 100 → 78");
  expect(await button.boundingBox()).toEqual(before.button);
  expect((await face.boundingBox()).y).toBeLessThan(before.face.y - 10);

  await game.select(DEFENSE);
  await expect(game.play).toHaveAccessibleName("Play DEFENSE");
  await expect(game.table).not.toContainText("TARGET");
  await expect(game.plate(1)).toHaveText("Vega100 HP");
  await game.play.focus();
  await page.keyboard.press("Escape");
  await expect(game.play).toBeHidden();
  await expect(game.cards.nth(DEFENSE)).toBeFocused();
});

test("a turn shows in order: flight, impact, THINKING…, the rival's card, a new round", async ({
  page,
}) => {
  const game = new LastHand(page, "keyboard");
  await startFrozen(game, { seed: SEEDS.mixedHand });
  await game.playCard(ATTACK);
  await page.clock.runFor(400);
  await expect(page.locator(".lh-overlay")).toBeVisible();
  await expect(game.cards.nth(ATTACK)).toHaveClass(/is-drawn/);
  expect(await game.hp()).toEqual([100, 100]);

  await runUntil(game.log, "YOU strikes Vega for 22");
  expect(await game.hp()).toEqual([100, 78]);
  await runUntil(game.turn, "VEGA IS THINKING");
  await expect(game.table).toContainText("THINKING…");
  await runUntil(game.log, "Vega considers");
  expect((await game.lines()).at(-1)).toMatch(/^Vega considers [a-z]+\.\.\.$/);

  await runUntil(game.turn, "YOUR TURN");
  await expect(game.table).not.toContainText("THINKING…");
  await expect(page.getByText("ROUND 2")).toBeVisible();
});

for (const [slot, words] of [
  [DEFENSE, "SHIELD 20"],
  [TRAP, "TRAP +28"],
]) {
  test(`the player's seat states ${words} in text`, async ({ page }) => {
    const game = new LastHand(page, "keyboard");
    await startFrozen(game, { seed: SEEDS.mixedHand });
    await game.playCard(slot);
    await runUntil(game.turn, "VEGA IS THINKING");
    await expect(game.table.locator(".lh-seat").first()).toContainText(words);
  });
}

test("under Cutthroat rules a click or a digit picks the target", async ({ page }) => {
  const game = new LastHand(page);
  await game.start({ players: 4, rules: "cutthroat", seed: SEEDS.mixedHand });
  await game.select(STEAL);
  await expect(game.button("Target Vega")).toHaveAttribute("aria-pressed", "true");

  await game.button("Target Morrow").click();
  await expect(game.play).toHaveAccessibleName("Play STEAL on Morrow");
  await page.keyboard.press("8");
  await expect(game.play).toHaveAccessibleName("Play STEAL on Iris");
  await page.keyboard.press("9");
  await page.keyboard.press("Enter");
  await expect(game.log).toContainText("YOU steal 12 from Iris");
});

for (const [rules, trap] of [
  ["classic", /you take \+28/],
  ["cutthroat", /Face down.*28/],
]) {
  test(`TRAP and How to play follow ${rules} rules`, async ({ page }) => {
    const game = new LastHand(page);
    await game.start({ rules, seed: SEEDS.mixedHand });
    await expect(game.cards.nth(TRAP)).toHaveAccessibleName(trap);
    await expect(game.cards.nth(TRAP).locator(".is-hazard")).toHaveCount(+(rules === "classic"));

    await game.button("How to play").click();
    await expect(page.getByRole("dialog", { name: "How to play" })).toContainText(trap);
  });
}
