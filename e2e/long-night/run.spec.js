import { readFileSync } from "node:fs";

import { expect, nightcap, simulate, test } from "../support/index.js";
import {
  begin,
  button,
  choices,
  hand,
  makeMoves,
  ready,
  resume,
  rivals,
  wonRun,
} from "./driver.js";

test("a reload at each kind of choice rerolls nothing", async ({ page }) => {
  const { record, moves } = wonRun();
  const offered = () => page.locator(".ln-choices, .lh-hand, .ln-seats").allTextContents();
  for (const kind of [/^sit/, /^play/, /^take/, /^charm/, /^(upgrade|remove|heal)/]) {
    const next = moves.findIndex((move, at) => at > 0 && kind.test(move));
    await resume(page, record, next - 1);
    await makeMoves(page, [moves[next - 1]]);
    const before = await offered();
    expect(before).not.toEqual([]);
    await page.reload();
    await ready(page);
    expect(await offered()).toEqual(before);
  }
});

test("a careless run ends on what beat it, and the next begins afresh", async ({ page }) => {
  const runs = simulate("long-night", { you: "random", matches: 20, seed: 1 });
  const { record } = runs.sort((a, b) => a.record.moves.length - b.record.moves.length)[0];
  await begin(page, record);
  await makeMoves(
    page,
    record.moves.map(({ move }) => move),
  );
  await expect(page.getByRole("dialog", { name: "The night is over" })).toContainText(
    /ended it|The tab took you/,
  );
  await button(page, "Another night").click();
  await expect(button(page, /^You, 100 HP/)).toBeVisible();
  await expect(choices(page)).toHaveCount(2);
  await expect(page.locator(".ln-sets")).toContainText("FlourishBrawlWall");
});

test("a won run opens a stake, and can be downloaded and reviewed", async ({ page }) => {
  const { record, moves } = wonRun();
  const made = moves.lastIndexOf("sit host") - 3;
  await resume(page, record, made);
  await button(page, "Hint").click();
  await page.reload();
  await ready(page);
  await makeMoves(page, moves.slice(made));

  const summary = page.getByRole("dialog", { name: "You saw the dawn" });
  const lastWords = await summary.locator("q").textContent();
  await page.reload();
  await expect(summary).toContainText("Stake 2, Silver, is open.");
  await expect(summary).toContainText("Level 1 of 20 opens");
  await expect(summary).toContainText("1 hint");
  await expect(summary.locator("q")).toHaveText(lastWords);
  const download = page.waitForEvent("download");
  await button(summary, "Download run").click();
  const file = await (await download).path();
  expect(JSON.parse(readFileSync(file, "utf8")).moves).toHaveLength(moves.length + 1);
  expect(nightcap("replay", file)).toContain("You saw the dawn");

  await button(summary, "Review run").click();
  await button(page, /^Table 12/).click();
  await expect(page.getByRole("heading", { name: /^Table 12: (Vega|Kepler)/ })).toBeVisible();
  await page.keyboard.press("Escape");
  await button(summary, "Main menu").click();
  await expect(page.getByRole("radio", { name: /^2/ })).toBeEnabled();
  await expect(page.getByRole("radio", { name: /^3/ })).toBeDisabled();
  await button(page, "Collection").click();
  await expect(page.getByRole("dialog", { name: "Collection" })).toContainText("Level 1 of 20");
});

test("every kind of move between tables can be made by pressing", async ({ page }) => {
  const runs = simulate("long-night", { you: "casual", matches: 40, seed: 1 });
  const saved = () =>
    page.evaluate(() => JSON.parse(localStorage.getItem("nightcap/long-night")).record.moves);
  for (const kind of [/^bet/, /^take . for/, /^choose . card/, /^choose . type/, /^choose .$/]) {
    const find = ({ record }) => record.moves.findIndex(({ move }) => kind.test(move));
    const run = runs.find((run) => find(run) > 0);
    const next = run.record.moves[find(run)];
    await resume(page, run.record, find(run));
    await makeMoves(page, [next.move]);
    expect((await saved()).at(-1)).toEqual(next);
  }
});

test("giving up asks first", async ({ page }) => {
  await begin(page, { seed: 7 });
  const ask = async () => {
    await button(page, "Menu").click();
    await button(page, "Give up").click();
  };
  await ask();
  await button(page, "Play on").click();
  await expect(choices(page)).toHaveCount(2);
  await ask();
  await button(page, "Give up the run").click();
  await expect(page.getByRole("dialog")).toContainText("You called it a night.");
});

test("the keyboard alone wins a table, and an attack does what its preview said", async ({
  page,
}) => {
  await begin(page, { seed: 7 });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await ready(page);
  };
  await press("1", "Enter");
  await expect(hand(page).first()).toBeFocused();
  const names = await hand(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  await press(String(1 + names.findIndex((name) => name.startsWith("ATTACK"))));
  const promised = await rivals(page).locator(".is-preview b").textContent();
  await press("Enter");
  await expect(rivals(page).locator(".lh-plate b")).toHaveText(promised.replace("→", ""));

  await press("p", "1", "2");
  await expect(button(page, "Swap 2, free")).toBeVisible();
  await press("Enter");
  while ((await hand(page).count()) > 0) await press("h", "Enter");
  await expect(page.getByRole("heading", { name: "Take your winnings" })).toBeFocused();
});

test("a hint to upgrade marks its upgrade, and Skip says what it gives up", async ({ page }) => {
  const { record, moves } = wonRun(1);
  const favours = moves.flatMap((move, at) =>
    /^upgrade/.test(move) && /^(take|skip)/.test(moves[at - 1]) ? [at] : [],
  );
  let upgraded;
  while (!upgraded) {
    await resume(page, record, favours.shift());
    await expect(button(page, "Skip both favours")).toBeVisible();
    await button(page, "Hint").click();
    upgraded = (await page.locator(".ln-advice strong").textContent()).match(/: (.*)\.$/)?.[1];
  }
  await button(page, "Choose a card to upgrade").click();
  await expect(button(page, /^Hint: /)).toContainText(upgraded);
});
