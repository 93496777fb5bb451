import { readFileSync } from "node:fs";

import { downloadFrom, stored } from "../shell/storage.js";
import { expect } from "../support/index.js";
import { button, press } from "./steps.js";

const LONGEST_NAME = "W".repeat(24);

/** The screens of a challenge in a tour's mode. */
export function challengeScreens({ slot, ending }) {
  const [copy, take] = [button("Copy challenge"), button("Take the challenge")];
  const compare = button(/· Compare$/);

  /** Sends a challenge, and opens it as a newcomer. Returns the sender's moves. */
  async function receive(page) {
    await ending(page);
    const { moves } = JSON.parse(
      readFileSync(await downloadFrom(page, button(/^Download /)(page))),
    );
    await page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => (window.copied = text);
    });
    await press("Challenge a friend")(page);
    await page.getByRole("textbox", { name: "Your name" }).fill(LONGEST_NAME);
    await press(copy)(page);
    const text = await (await page.waitForFunction(() => window.copied)).jsonValue();
    await toLobby(page);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((it) => it.clear()));
    await page.goto("about:blank");
    await page.goto(text.split("\n").at(-1));
    await take(page).waitFor();
    return moves;
  }

  /** Takes the challenge, and makes the sender's own moves. */
  async function draw(page) {
    const moves = await receive(page);
    await press(take)(page);
    await expect.poll(() => stored(page, slot)).not.toBeNull();
    await toLobby(page);
    const save = await stored(page, slot);
    const finished = { ...save, pace: "instant", shown: 1e6, record: { ...save.record, moves } };
    await page.evaluate(
      ([key, text]) => localStorage.setItem(key, text),
      [`nightcap/${slot}`, JSON.stringify(finished)],
    );
    await page.goto(`./#/${save.record.game}`);
    await compare(page).waitFor();
  }

  return {
    "Challenge a friend": { reach: ending, open: press("Challenge a friend"), main: copy },
    "a challenge": { reach: receive, main: take },
    "a comparison": { reach: draw, open: press(compare) },
  };
}

async function toLobby(page) {
  await page.goto("./#/");
  await button("Record of play")(page).waitFor();
}
