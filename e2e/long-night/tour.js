import { button, first, follow, once, press, steps } from "../screens/steps.js";
import { SCREENS } from "../support/index.js";
import { makeMoves, resume, wonRun } from "./driver.js";

const link = "long-night?edition=2&seed=1";
const begin = button("Begin the night");
const main = first("main .button--primary");
const run = once(wonRun);

/** Makes a step to the run as it was after the number of moves that `count` finds. */
const after = (count) => (page) => resume(page, run().record, count(run()));
const before = (pattern) => after(({ moves }) => moves.findIndex((move) => pattern.test(move)));
const route = after(({ crowded }) => crowded);
const table = steps(route, (page) => {
  const { moves, crowded } = run();
  return makeMoves(page, moves.slice(crowded, crowded + 3));
});
const reward = after(({ moves, crowded }) =>
  moves.findIndex((move, at) => at > crowded && /^(take|skip)/.test(move)),
);
// The bar is left just before a host's table.
const bar = after(({ moves }) => moves.findIndex((move) => /^(sit|bet) host/.test(move)) - 1);
const again = button("Another night");
const ending = steps(
  after(({ moves }) => moves.length),
  (page) => again(page).waitFor(),
);

const onAPhone = (page) => page.setViewportSize(SCREENS.phone);
const card = first(".lh-slot");
const choice = first(".ln-choices > [aria-disabled=false]");
const upgrade = first(".ln-choices > :nth-last-child(3)");
const sheet = (...controls) => ({ reach: table, open: press(...controls) });

export const APART =
  ".ln-dossier, .ln-streak, .ln-readout, .ln-you, .lh-slot, main .button, .tip, .ln-choices > *";

export const tour = {
  link,
  begin,
  table,
  ending,
  slot: "long-night",
  again,
  boxes: { apart: APART },
  screens: {
    Collection: { reach: follow(link, begin), open: press("Collection") },
    "a choice of tables": { reach: route, main },
    "three rivals": { reach: table, pick: press(card), main },
    "a reward": { reach: reward, pick: press(choice), main },
    "a charm": { reach: before(/^charm/), pick: press(choice), main },
    "the bar": { reach: bar, pick: press(choice), main },
    "an upgrade": { reach: before(/^upgrade/), pick: press(upgrade), open: press(main) },
    "a host": { reach: before(/^(sit|bet) host/), main },
    Menu: sheet("Menu"),
    "Give up": sheet("Menu", "Give up"),
    "the deck": sheet(first(".ln-you")),
    "the piles": sheet(first(".ln-pile")),
    "a rival": sheet(first(".ln-seat")),
    // A wide screen has the log at its side.
    "the log": { ...sheet(first(".ln-readout")), reach: steps(onAPhone, table) },
    "a card's sum": { ...sheet(first(".ln-readout")), pick: press(card) },
    "a lost run": {
      reach: steps(table, press("Menu", "Give up", "Give up the run")),
      main: button("Another night"),
    },
  },
};
