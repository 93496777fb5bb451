import { button, first, follow, once, press, steps } from "../screens/steps.js";
import { openSaved } from "../shell/storage.js";
import { SCREENS, simulate } from "../support/index.js";
import { LastHand } from "./driver.js";
import { SEEDS } from "./seeds.js";

const link = "last-hand?players=4&seed=1";
const begin = button("PLAY");
const table = (page) => new LastHand(page, "keyboard").start({ players: 4, seed: SEEDS.mixedHand });

const finished = once(() => simulate("last-hand", { players: 4, matches: 1, seed: 1 })[0].record);
const again = button("PLAY AGAIN");
async function ending(page) {
  await openSaved(page, "last-hand", finished());
  await again(page).waitFor();
}

export const BOXES = {
  apart:
    ".lh-plate, .lh-chip, .lh-board, .lh-log, .lh-badge, .lh-slot, .lh-note p, .lh-hud .button",
  // The rest of the title screen and of Review scrolls beneath their buttons, and a chart's
  // pins are as close as their moves.
  stacked: ".lh-fan, .lh-start, .lh-steps, .lh-plot .lh-pin",
};

export const tour = {
  link,
  begin,
  table,
  ending,
  slot: "last-hand",
  again,
  boxes: BOXES,
  sizes: Object.keys(SCREENS),
  screens: {
    "More options": { reach: follow(link, begin), pick: press(first("summary")), main: begin },
    Review: { reach: ending, open: press("Review match"), main: button("Next") },
    "a picked card": {
      reach: table,
      pick: press(first(".lh-slot")),
      main: button(/^Play [A-Z]/),
    },
    "the guided match": {
      reach: steps(follow("last-hand", begin), press(/^New here/), (page) =>
        new LastHand(page).nextDecision(),
      ),
      sizes: [],
    },
  },
};
