import { accuse, ending, openCase } from "../cases/driver.js";
import { LastHand, TO_LOSE, TO_WIN } from "../last-hand/driver.js";
import {
  SCREENS,
  expect,
  expectAccessible,
  expectLayout,
  nightcap,
  simulate,
  test as base,
} from "../support/index.js";
import { endings, stored } from "./storage.js";

/** `friend` is a page in a second browser. */
const test = base.extend({
  async friend({ browser, faults }, use) {
    const context = await browser.newContext();
    faults.watch(context);
    await use(await context.newPage());
    await context.close();
  },
});

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const dialog = (page, name) => page.getByRole("dialog", { name });
const COMPARISON = /^(You beat|You drew with|.* beat you$)/;

/** What "Copy challenge" copies, from the open sheet. */
async function copyChallenge(page, name) {
  await page.evaluate(() => {
    window.copied = undefined;
    navigator.clipboard.writeText = async (text) => (window.copied = text);
  });
  if (name !== undefined) await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Copy challenge").press("Enter");
  const text = await (await page.waitForFunction(() => window.copied)).jsonValue();
  return { text, link: text.split("\n").at(-1) };
}

async function send(page, name) {
  await button(page, "Challenge a friend").click();
  const sent = await copyChallenge(page, name);
  await page.keyboard.press("Escape");
  return sent;
}

/** Opens the sitting in `slot` as if these moves had been made in it. */
async function playTo(page, slot, record, made = record.moves.length) {
  await page.goto("./#/");
  await button(page, "Settings").waitFor();
  const before = (await stored(page, slot)) ?? { version: 3, id: "1", record };
  const moves = record.moves.slice(0, made);
  const save = { ...before, pace: "instant", shown: 1e6, record: { ...before.record, moves } };
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`nightcap/${slot}`, JSON.stringify(save)],
  );
  await page.goto(`./#/${record.game}`);
}

async function expectFit(page, mainButton) {
  await page.setViewportSize(SCREENS["small phone"]);
  await expectLayout(page, mainButton);
  await expectAccessible(page);
}

test("a challenge is sent, taken, compared and answered", async ({ page, friend }) => {
  const [ann, bo] = [new LastHand(page), new LastHand(friend, "keyboard")];
  await ann.start({ seed: 3, ai: "expert" });
  const hand = await ann.hand();
  await ann.finish(TO_LOSE);
  const { text, link } = await send(page, "<b>Ann</b>\u202e");
  expect(text).toMatch(
    /^Nightcap · LAST HAND\nOut in round \d+\. No hints\..*\n[🟩🟨🟥]+❌\n\S+$/u,
  );

  await bo.start({ seed: 9, players: 4 });
  const [other, chosen] = [await stored(friend, "last-hand"), await stored(friend, "preferences")];
  await friend.goto(`${link.slice(0, 120)} ${link.slice(120)}&pace=instant`);
  await expect(dialog(friend, "<b>Ann</b> challenges you")).toContainText(/Out in round \d+/);
  await bo.press(button(friend, "Take the challenge"));
  await expect(dialog(friend, "Start a new match?")).toBeVisible();
  expect((await stored(friend, "last-hand")).id).toBe(other.id);
  await bo.press(button(friend, "Start anew"));
  await bo.nextDecision();
  expect(await bo.hand()).toEqual(hand);
  expect((await stored(friend, "last-hand")).record.opponents).toBe("expert");
  expect((await stored(friend, "preferences"))?.choices ?? {}).toEqual(chosen?.choices ?? {});
  await friend.keyboard.press("h");
  await friend.reload();
  await bo.finish(TO_WIN);

  await bo.press(button(friend, "You beat <b>Ann</b> · Compare"));
  const comparison = dialog(friend, COMPARISON);
  await expect(comparison).toContainText(/1 hint.*No hints.*Where you parted · Round 1.*PASS/);
  await bo.press(button(friend, "Review theirs"));
  await expect(dialog(friend, "Review · in <b>Ann</b>’s seat")).toBeVisible();
  await friend.keyboard.press("Escape");
  await expect(button(friend, "Review theirs")).toBeFocused();
  await bo.press(button(friend, "Answer with your own"));
  const answer = await copyChallenge(friend, "Bo");

  // Ann has played this table, so the answer is settled at once, and only once.
  for (const tail of [".", ")"]) {
    await page.goto(answer.link + tail);
    await expect(dialog(page, "Bo beat you")).toContainText("Against Bo so far: 1 lost.");
  }
  await page.goto(link);
  await expect(dialog(page, /challenges you/)).toContainText("This link is your own");
  await page.goto("./#/");
  await button(page, "Record of play").click();
  await expect(page.getByRole("row", { name: /^Bo/ }).getByRole("cell")).toHaveText([
    "0",
    "1",
    "0",
  ]);
});

for (const [slot, game, flags] of [
  ["long-night", "long-night", {}],
  ["midnight-table", "midnight-table", {}],
  ["after-hours", "midnight-table", { deck: "after-hours" }],
]) {
  test(`a challenge in ${slot} deals its table, and fits a phone`, async ({ page, friend }) => {
    const [theirs, ours] = ["casual", "expert"].map(
      (you) => simulate(game, { ...flags, you, matches: 1, seed: 4 })[0].record,
    );
    await playTo(page, slot, theirs);
    await button(page, "Challenge a friend").click();
    await expectFit(page, button(page, "Copy challenge"));
    const { link } = await copyChallenge(page, "W".repeat(24));

    await friend.goto(link);
    await expect(dialog(friend, /challenges you/)).not.toContainText(/Mafia|Town|Detective|Doctor/);
    await expectFit(friend, button(friend, "Take the challenge"));
    await button(friend, "Take the challenge").click();
    await expect.poll(() => stored(friend, slot)).not.toBeNull();
    const { setup, seed, opponents } = theirs;
    expect((await stored(friend, slot)).record).toMatchObject({ setup, seed, opponents });

    if (slot === "long-night") {
      const firstPrize = ours.moves.findIndex(({ move }) => /^(take|skip)/.test(move));
      await playTo(friend, slot, ours, firstPrize);
      await expect(friend.getByText(/^After table 1: W+ \d+ HP, you \d+$/)).toBeVisible();
      await expectLayout(friend);
    }
    await playTo(friend, slot, ours);
    await expectLayout(friend, button(friend, /· Compare$/));
    await button(friend, /· Compare$/).click();
    await expect(dialog(friend, COMPARISON)).toContainText("Where you parted");
    await expectFit(friend);
  });
}

test("a challenge at today's case is the friend's daily", async ({ page, friend }) => {
  const { answer } = JSON.parse(nightcap("case", "--date", "2027-01-04", "--json"));
  const solve = async (solver) => {
    await accuse(solver, answer);
    await button(solver, "Name the Mafia").click();
    await ending(solver).waitFor();
  };
  for (const each of [page, friend]) await each.clock.setSystemTime("2027-01-04T12:00:00Z");
  await openCase(page, "daily");
  await solve(page);
  const { link } = await send(page);

  // The friend is in the middle of it when the link comes.
  await openCase(friend, "daily");
  await button(friend, "Hint").click();
  await friend.goto(link);
  await expect(dialog(friend, "A friend challenges you")).toContainText("begun this very case");
  await button(friend, "Take the challenge").click();
  await solve(friend);
  await button(friend, "A friend beat you · Compare").click();
  await expect(dialog(friend, COMPARISON)).toContainText(/You: Ask for a hint.*A friend: Name /);
  await expect(button(friend, "Share result")).toBeAttached();
  expect(await endings(friend)).toEqual(["won", "challenge"]);
});

test("a link that was cut says so, and deals its own table or none", async ({ page, friend }) => {
  const [ann, bo] = [new LastHand(page), new LastHand(friend)];
  await ann.start({ seed: 31_415 });
  const hand = await ann.hand();
  await ann.finish(TO_LOSE);
  const { link } = await send(page);
  const broken = dialog(friend, "This challenge can’t be opened");

  await friend.goto(link.slice(0, link.indexOf("seed=") + 8));
  await expect(broken).toContainText(/cut short.*doesn’t say in full which match/);
  await expect(button(friend, "Play the match")).toBeHidden();
  await friend.goto(link.slice(0, -20));
  await expect(broken).toContainText(/cut short.*You can still play/);
  await button(friend, "Play the match").click();
  await bo.nextDecision();
  expect(await bo.hand()).toEqual(hand);
  expect(await stored(friend, "last-hand")).not.toHaveProperty("challenge");
});

test("a challenge lies above the setup dialog, however late the next frame is", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const due = [];
    window.requestAnimationFrame = (callback) => due.push(callback);
    window.drawFrame = () => due.splice(0).forEach((callback) => callback(performance.now()));
  });
  await page.goto("./#/midnight-table?challenge=1&players=6&seed=1&moves=cut");
  await expect(page.locator("dialog")).toHaveCount(2);
  await page.evaluate(() => window.drawFrame());
  await expect(page.locator("dialog:modal")).toHaveCount(2);
  await expect(page.locator("dialog:focus-within")).toContainText("can’t be opened");
});
