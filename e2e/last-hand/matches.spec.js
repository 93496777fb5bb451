import { SCREENS, expect, nightcap, test } from "../support/index.js";
import { LastHand, TO_LOSE, TO_WIN } from "./driver.js";
import { SEEDS } from "./seeds.js";

test.use({ hasTouch: true, viewport: SCREENS.phone });

for (const [players, input, screen] of [
  [2, "mouse", SCREENS.laptop],
  [3, "touch", SCREENS.phone],
  [4, "keyboard", SCREENS["phone on its side"]],
]) {
  test(`a match of ${players} is won by ${input}, and play stops there`, async ({ page }) => {
    const game = new LastHand(page, input);
    await page.setViewportSize(screen);
    await game.start({ players, seed: SEEDS.quickWin[players] });

    expect(await game.finish(TO_WIN)).toBe("YOU SURVIVED");
    await expect(game.result).toContainText("Every rival device is silent");
    await expect(game.button("PLAY AGAIN")).toBeFocused();
    await expect(page.locator(".lh-plate", { hasText: "ELIMINATED" })).toHaveCount(players - 1);

    const lines = await game.lines();
    expect(lines.at(-2)).toMatch(/is eliminated$/);
    expect(lines.at(-1)).toBe("YOU hold the last hand");
    for (const key of ["1", "p", "Escape"]) await page.keyboard.press(key);
    await expect(game.result).toBeVisible();
    expect(await game.lines()).toEqual(lines);

    await game.press(game.button("PLAY AGAIN"));
    await game.nextDecision();
    expect(await game.hp()).toEqual(Array(players).fill(100));
    expect(await game.lines()).toHaveLength(1);
    await expect(game.cards.first()).toBeFocused();
  });

  test(`a match of ${players} is lost by ${input}`, async ({ page }) => {
    const game = new LastHand(page, input);
    await page.setViewportSize(screen);
    await game.start({ players, seed: SEEDS.quickLoss[players] });

    expect(await game.finish(TO_LOSE)).toBe("TABLE LOST");
    const winner = ["YOU", "Vega", "Morrow", "Iris"][(await game.hp()).findIndex((hp) => hp > 0)];
    await expect(game.result).toContainText(`${winner} holds the last hand`);
    await expect(game.result).toContainText("Read the tells and deal again");

    await game.press(game.button("MAIN MENU"));
    await expect(page.getByRole("heading", { name: "LAST HAND" })).toBeFocused();
    await expect(page.getByRole("button", { name: /Resume match/ })).toHaveCount(0);
  });
}

test("a Cutthroat match against Experts follows the hints, and replays in the binary", async ({
  page,
}) => {
  const game = new LastHand(page, "keyboard");
  await game.start({ players: 3, rules: "cutthroat", ai: "expert", seed: SEEDS.mixedHand });
  while ((await game.nextDecision()) === "turn") {
    await page.keyboard.press("h");
    const advice = (await page.getByText(/^Hint: /).textContent()).slice("Hint: ".length, -1);
    if (advice === "PASS") await expect(game.play).toBeHidden();
    else await expect(game.play).toHaveAccessibleName(`Play ${advice}`);
    await page.keyboard.press(advice === "PASS" ? "p" : "Enter");
  }
  await game.finish();

  const transcript = nightcap("replay", await game.download());
  const blows = (await game.lines()).filter((line) => / for \d/.test(line));
  expect(blows.length).toBeGreaterThan(3);
  for (const blow of blows) expect(transcript).toContain(blow);
});

test("sudden death is counted down, then takes its toll", async ({ page }) => {
  const game = new LastHand(page, "keyboard");
  await game.start({ players: 4, rules: "cutthroat", seed: SEEDS.longCutthroat });
  await expect(page.getByText(/^Sudden death in \d+$/)).toBeVisible();

  await game.finish(TO_LOSE);
  await expect(page.getByText(/^Sudden death: −\d+ HP$/)).toBeVisible();
  expect(await game.lines()).toContainEqual(expect.stringMatching(/^Sudden death takes \d+ from/));
});
