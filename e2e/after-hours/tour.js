import { button, first, follow, once, press } from "../screens/steps.js";
import { openSaved } from "../shell/storage.js";
import { simulate } from "../support/index.js";
import { AfterHours } from "./driver.js";

const link = "midnight-table?deck=after-hours&players=10&seed=1";
const begin = button("Start match");
const main = first(".mt-answers > :first-child");

const REPORTER = { players: 10, role: "reporter", seed: 2 };
const FORGER = { players: 8, role: "forger", seed: 3 };
const at = (deal, label) => async (page) => {
  const driver = new AfterHours(page, "keyboard");
  await driver.deal(deal);
  await driver.playUntil(label);
};
const discussion = at(REPORTER, "Open voting");

const flags = { deck: "after-hours", players: 6, matches: 1, seed: 1 };
const finished = once(() => simulate("midnight-table", flags)[0].record);
const again = button("Play again");
async function ending(page) {
  await openSaved(page, "after-hours", finished(), "midnight-table");
  await again(page).waitFor();
}

export const tour = {
  link,
  begin,
  table: at(REPORTER, "Begin night"),
  ending,
  slot: "after-hours",
  again,
  boxes: { apart: ".mt-seat, .ah-slip" },
  screens: {
    "Your own deck": {
      reach: follow(link, begin),
      pick: press(first("summary")),
      open: press("Your own deck"),
    },
    "a card face up": { reach: at(FORGER, "Begin night"), main },
    "a night with whispers": { reach: at(FORGER, "Confirm action"), main },
    "a claim": { reach: at(FORGER, "Claim Bartender"), main },
    "a false report": {
      reach: at(FORGER, "File report"),
      pick: (page) => new AfterHours(page, "keyboard").pickSeats(),
      main,
    },
    Discussion: { reach: discussion, main },
    "an argument": {
      reach: discussion,
      pick: (page) => new AfterHours(page, "keyboard").argue(),
      main: button("Say it"),
    },
    Notebook: { reach: discussion, open: press("Notebook") },
    Voting: { reach: at(REPORTER, "Lock vote"), main },
    Results: { reach: at(REPORTER, "Next night"), main },
  },
};
