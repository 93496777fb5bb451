import { button, first, follow, once, press } from "../screens/steps.js";
import { openSaved } from "../shell/storage.js";
import { SCREENS, simulate } from "../support/index.js";
import { MidnightTable } from "./driver.js";
import { findMatch } from "./fixtures.js";

const link = "midnight-table?deck=standard&players=10&seed=1";
const begin = button("Start match");
const main = first(".mt-answers > :first-child");

const asMafia = once(() =>
  findMatch((m) => m.role === "mafia" && m.survives && m.votes[0].out !== null, { players: 10 }),
);
const table = (page) => new MidnightTable(page, "keyboard").start(asMafia().link);
const at = (goal) => async (page) => {
  await table(page);
  await new MidnightTable(page, "keyboard").playUntil(goal, { choose: asMafia().choose });
};

const finished = once(
  () => simulate("midnight-table", { players: 10, matches: 1, seed: 1 })[0].record,
);
const again = button("Play again");
async function ending(page) {
  await openSaved(page, "midnight-table", finished());
  await again(page).waitFor();
}

const openSeat = first("button.mt-seat[aria-disabled=false]:not(.you)");

export const ON_THE_TABLE =
  "button.mt-seat, .mt-bubble, .mt-frame, .mt-verdict, .mt-digest, .mt-board, .mt-chip, .mt-centre .mt-fan > img";

export const tour = {
  link,
  begin,
  table,
  ending,
  slot: "midnight-table",
  again,
  boxes: { apart: ON_THE_TABLE },
  sizes: Object.keys(SCREENS),
  screens: {
    "More options": { reach: follow(link, begin), pick: press(first("summary")), sizes: [] },
    "a card face down": { reach: table, main: button("Reveal role") },
    "a card face up": { reach: at(({ mustReveal }) => !mustReveal), main },
    Night: { reach: at("Night"), pick: press(openSeat), main },
    Morning: { reach: at("Morning"), main },
    Discussion: { reach: at("Discussion"), main },
    "an accusation": {
      reach: at("Discussion"),
      pick: press("Accuse", openSeat),
      main: button("Say it"),
      sizes: [],
    },
    Voting: { reach: at("Voting"), main },
    Results: { reach: at("Results"), main },
    Notebook: { reach: at("Results"), open: press("Notebook") },
    "The argument": { reach: at("Discussion"), open: press("Read in order"), sizes: [] },
  },
};
