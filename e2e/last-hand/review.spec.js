import { expect, test } from "../support/index.js";
import { LastHand, TO_LOSE } from "./driver.js";
import { SEEDS } from "./seeds.js";

test("review steps through a match with every hand shown, and names better cards", async ({
  page,
}) => {
  const game = new LastHand(page);
  await game.start({ seed: SEEDS.quickLoss[2] });
  const dealt = await game.hand();
  await game.finish(TO_LOSE);
  const [, , considered, answer] = await game.lines();
  await expect(game.result).toContainText(/It turned in round \d+, when /);
  await game.button("Review match").click();

  const table = page.getByRole("region", { name: "The table" });
  const held = (seat) => table.getByRole("listitem").nth(seat).locator(".lh-card-name");
  await expect(held(0)).toHaveText(dealt);
  await expect(held(1)).toHaveCount(5);
  await expect(game.button("Previous")).toBeDisabled();
  await expect(table).toContainText(/9\d% to win.*Next, YOU pass/);
  await expect(page.getByText(/as the hint would, against Casual rivals/)).toBeVisible();

  await game.button("Next").click();
  await expect(table).toContainText("YOU pass");
  const next = await table.locator(".is-next .lh-card-name").textContent();
  expect(considered).toBe(`Vega considers ${next.toLowerCase()}...`);
  await page.keyboard.press("ArrowRight");
  await expect(table).toContainText(answer);
  await game.button("Previous").click();
  await expect(table).toContainText("move 1 of");

  await game.button("Last").click();
  await expect(table).toContainText("Vega holds the last hand");
  await expect(table.getByText("0% to win", { exact: true })).toBeVisible();
  await page.getByRole("slider", { name: /chance of winning/ }).fill("3");
  await expect(table).toContainText("move 3 of");

  const costliest = page.getByRole("region", { name: "Costliest moves" }).getByRole("button");
  await costliest.first().click();
  const mistake = await costliest.first().textContent();
  const [, round, better] = mistake.match(/(Round \d+): PASS cost.*Better: ([A-Z]+)/);
  await expect(table.getByRole("heading")).toContainText(`${round} ·`);
  expect((await held(0).allTextContents()).some((name) => better.startsWith(name))).toBe(true);
  await expect(page.locator(".lh-plot .lh-pin")).toHaveCount(await costliest.count());

  await page.keyboard.press("Escape");
  await expect(game.button("Review match")).toBeFocused();
});
