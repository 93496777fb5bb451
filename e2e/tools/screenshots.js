// Takes the README's pictures from seeded matches. Run it as `cargo xtask screenshots`.

import { fileURLToPath } from "node:url";

import { LastHand, TO_WIN } from "../last-hand/driver.js";
import { MidnightTable } from "../midnight-table/driver.js";
import { settle } from "../support/motion.js";
import { onStage } from "./stage.js";

/** Long enough for what moves on a canvas to come to rest. */
const REST_MS = 2500;

const SCENES = {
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
};

await onStage(async ({ onPage }) => {
  for (const [name, arrange] of Object.entries(SCENES)) {
    const path = fileURLToPath(new URL(`../../docs/pictures/${name}.jpg`, import.meta.url));
    await onPage(async (page) => {
      await arrange(page);
      await page.mouse.move(0, 0);
      await page.waitForTimeout(REST_MS);
      await settle(page);
      await page.screenshot({ path, quality: 82 });
    });
    console.log(path);
  }
});
