// Takes the README's pictures from seeded matches. Run it as `cargo xtask screenshots`.

import { fileURLToPath } from "node:url";

import { AfterHours } from "../after-hours/driver.js";
import { markBox, openCase, report } from "../cases/driver.js";
import { LastHand, TO_WIN } from "../last-hand/driver.js";
import { hand, resume, wonRun } from "../long-night/driver.js";
import { MidnightTable } from "../midnight-table/driver.js";
import { button, knock } from "../story/driver.js";
import { settle } from "../support/motion.js";
import { onStage } from "./stage.js";

/** Long enough for what moves on a canvas to come to rest. */
const REST_MS = 2500;

const SCENES = {
  async lobby(page) {
    await page.goto("./");
    await button(page, "Settings").waitFor();
  },

  async story(page) {
    await knock(page);
    await button(page, "Skip").click();
  },

  async "last-hand"(page) {
    const game = new LastHand(page);
    await game.start({ players: 4, seed: 7, pace: "fast" });
    await game.takeTurn();
    await game.nextDecision();
    const hand = await game.hand();
    await game.select(hand.indexOf(TO_WIN.find((card) => hand.includes(card))));
  },

  async "midnight-table"(page) {
    const game = new MidnightTable(page);
    await game.start({ players: 8, seed: 7, role: "detective", ai: "expert", pace: "fast" });
    const { choices } = await game.playUntil("Voting");
    await game.pick(choices[2]);
  },

  async "after-hours"(page) {
    const game = new AfterHours(page);
    await game.deal({ players: 8, seed: 7, ai: "expert", pace: "fast" });
    await game.playUntil("Lock vote");
  },

  async cases(page) {
    await openCase(page, "grade=hard&seed=7");
    await markBox(page, 0).click();
    await report(page, 2).click();
  },

  async "long-night"(page) {
    const { record, crowded } = wonRun();
    await resume(page, record, crowded + 3);
    await hand(page).first().click();
  },
};

// Arguments, such as `cases`, pick some of the pictures.
const picked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);

await onStage(async ({ onPage }) => {
  for (const name of picked) {
    const path = fileURLToPath(new URL(`../../docs/pictures/${name}.jpg`, import.meta.url));
    await onPage(async (page) => {
      await SCENES[name](page);
      await page.mouse.move(0, 0);
      await page.waitForTimeout(REST_MS);
      await settle(page);
      await page.screenshot({ path, quality: 82 });
    });
    console.log(path);
  }
});
