import { readFileSync, writeFileSync } from "node:fs";

import { LastHand, TO_LOSE } from "../last-hand/driver.js";
import {
  SCREENS,
  expect,
  expectAccessible,
  expectLayout,
  nightcap,
  simulate,
  test,
} from "../support/index.js";
import { downloadFrom } from "./storage.js";

const review = (page) => page.getByRole("dialog", { name: /^Review/ });

async function openRecordOfPlay(page) {
  await page.goto("./");
  await page.getByRole("button", { name: "Record of play" }).click();
}

function openFile(page, contents, name = "match.json") {
  const file = { name, mimeType: "application/json", buffer: Buffer.from(contents) };
  return page.getByLabel("Open a match").setInputFiles(file);
}

const simulated = (game, flags) => simulate(game, { matches: 1, seed: 5, ...flags })[0].record;

function transcript(record) {
  const file = test.info().outputPath("record.json");
  writeFileSync(file, JSON.stringify(record));
  return nightcap("replay", file);
}

test("a finished match replays in the binary, shares its table and joins the record", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = new LastHand(page);
  await game.start({ players: 3 });
  const hand = await game.hand();
  await game.finish(TO_LOSE);

  const blows = (await game.lines()).filter((line) => / for \d/.test(line));
  const replayed = nightcap("replay", await game.download());
  const numbers = (text) => text.match(/\w+ for \d+/g);
  expect(blows.length).toBeGreaterThan(0);
  expect(numbers(replayed).slice(-blows.length)).toEqual(numbers(blows.join("\n")));

  await game.press(game.button("Challenge a friend"));
  await game.press(game.button("Copy link"));
  await expect(page.getByRole("status").filter({ hasText: "Link copied" })).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await game.press(game.button("PLAY"));
  await game.nextDecision();
  expect(await game.hand()).toEqual(hand);
  await expect(game.board).toHaveCount(3);

  await openRecordOfPlay(page);
  const row = page.getByRole("row", { name: /Against Casual/ });
  await expect(row.getByRole("cell")).toHaveText(["1", "0", "0", "0"]);
  await page.setViewportSize(SCREENS["small phone"]);
  await expectAccessible(page);
  await expectLayout(page);
  await page.getByRole("button", { name: /^Review: Lost LAST HAND/ }).click();
  await expect(review(page)).toBeVisible();
});

for (const [game, flags] of [
  ["last-hand", { players: 4, rules: "cutthroat" }],
  ["midnight-table", { players: 10, ai: "expert" }],
]) {
  test(`a ${game} record from the binary opens in the browser, also after an editor`, async ({
    page,
  }) => {
    const record = simulated(game, flags);
    const reordered = Object.fromEntries(Object.entries({ ...record, note: "mine" }).reverse());
    const edited = `\ufeff${JSON.stringify(reordered, null, "\t").replaceAll("\n", "\r\n")}`;
    await openRecordOfPlay(page);
    await openFile(page, Buffer.from(edited, "utf16le"));

    // The browser writes the record out anew from its own replay of the moves.
    const button = review(page).getByRole("button", { name: "Download match" });
    const file = await downloadFrom(page, button);
    expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(record);
    expect(nightcap("replay", file)).toBe(transcript(record));
  });

  test(`a ${game} record that stops short of its end opens as far as it goes`, async ({ page }) => {
    const record = simulated(game, flags);
    await openRecordOfPlay(page);
    for (const length of [0, 9]) {
      await openFile(page, JSON.stringify({ ...record, moves: record.moves.slice(0, length) }));
      await review(page).getByRole("button", { name: "Close" }).click();
      await expect(review(page)).toHaveCount(0);
    }
  });
}

test("a bad file gets a message that names the cause, as text", async ({ page }) => {
  const record = simulated("last-hand");
  const moves = record.moves.with(2, { seat: 1, move: "pass" });
  await openRecordOfPlay(page);
  for (const [contents, cause] of [
    [JSON.stringify(record).slice(0, 150), "cut off"],
    [JSON.stringify({ ...record, moves }), "move 3 is wrong"],
    ['{"name":"left-pad","version":"1.0.0"}', "not a Nightcap match"],
    [JSON.stringify({ ...record, game: "<b>poker</b>" }), "unknown game, “<b>poker</b>”"],
    [" ".repeat(2_000_001), "limit of 2 MB"],
  ]) {
    await openFile(page, contents, "<i>mine.json");
    await expect(page.getByRole("alert").first()).toContainText(cause);
    await expect(page.getByRole("alert").first()).toContainText("“<i>mine.json”");
  }
  await expect(review(page)).toHaveCount(0);
});
